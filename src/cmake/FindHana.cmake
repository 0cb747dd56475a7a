# Finds Hana, for this build and for the installed package alike. CHERYL_HANA is then the target to
# link. If it is empty, CHERYL_NO_BOOST is the message to show.
set(CHERYL_NO_BOOST "cheryl needs Boost's headers, 1.74 or later, for Hana. \
Install libboost-dev (Debian, Ubuntu), or add Boost's folder to CMAKE_PREFIX_PATH.")
set(CHERYL_HANA "")

function(cheryl_find_hana)
    # A Boost from FetchContent or CPM has a target for each library, and Boost::headers is bare.
    if(TARGET Boost::hana)
        set(CHERYL_HANA Boost::hana PARENT_SCOPE)
        return()
    endif()
    if(NOT TARGET Boost::headers AND NOT CMAKE_CROSSCOMPILING)
        find_package(Boost 1.74 CONFIG QUIET)
    endif()

    set(target "")
    if(TARGET Boost::headers)
        set(target Boost::headers)
        get_target_property(folders Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
        # It would take any variable of this name, even a user's, for a result that it had found.
        find_path(cheryl_boost_folder boost/version.hpp PATHS ${folders}
            NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
        set(folder "${cheryl_boost_folder}")
    else() # Some installs have no config file. Hana is only headers, so the host's serve any target.
        find_path(CHERYL_BOOST_INCLUDE_DIR boost/hana.hpp)
        if(CMAKE_CROSSCOMPILING)
            find_path(CHERYL_BOOST_INCLUDE_DIR boost/hana.hpp NO_CMAKE_FIND_ROOT_PATH
                HINTS ${Boost_ROOT} ${BOOST_ROOT} PATH_SUFFIXES include
                PATHS /usr/local /usr /opt/homebrew)
        endif()
        if(NOT CHERYL_BOOST_INCLUDE_DIR)
            return()
        endif()
        set(folder "${CHERYL_BOOST_INCLUDE_DIR}")
    endif()

    if(EXISTS "${folder}/boost/version.hpp")
        file(STRINGS "${folder}/boost/version.hpp" version REGEX "^#define BOOST_VERSION ")
        string(REGEX MATCH "[0-9]+" version "${version}")
        if(version LESS 107400)
            math(EXPR minor "${version} / 100 % 1000")
            set(CHERYL_NO_BOOST "${folder} has Boost 1.${minor}, but ${CHERYL_NO_BOOST}" PARENT_SCOPE)
            unset(CHERYL_BOOST_INCLUDE_DIR CACHE)
            return()
        endif()
    endif()

    # The host's C library lies beside its Boost, so a cross-compiler is shown Boost alone.
    if(CMAKE_CROSSCOMPILING AND EXISTS "${folder}/stdlib.h")
        file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/cheryl_hana")
        if(NOT EXISTS "${CMAKE_BINARY_DIR}/cheryl_hana/boost")
            file(CREATE_LINK "${folder}/boost" "${CMAKE_BINARY_DIR}/cheryl_hana/boost" SYMBOLIC)
        endif()
        set(folder "${CMAKE_BINARY_DIR}/cheryl_hana")
        set(target "")
    endif()
    if(NOT target)
        set(target cheryl::hana)
        if(NOT TARGET cheryl::hana)
            add_library(cheryl::hana INTERFACE IMPORTED GLOBAL)
            target_include_directories(cheryl::hana INTERFACE "${folder}")
        endif()
    endif()
    set(CHERYL_HANA ${target} PARENT_SCOPE)
endfunction()

cheryl_find_hana()
