# Makes sure of Boost::headers, for this build and for the installed package alike.
# If the target is still missing afterwards, CHERYL_NO_BOOST is the message to show.
set(CHERYL_NO_BOOST "cheryl needs Boost's headers, 1.74 or later, for Hana. \
Install libboost-dev (Debian, Ubuntu), or add Boost's folder to CMAKE_PREFIX_PATH.")

if(NOT TARGET Boost::headers)
    find_package(Boost 1.74 CONFIG QUIET)
endif()

# Some header-only installs have no config file.
if(NOT TARGET Boost::headers)
    find_path(CHERYL_BOOST_INCLUDE_DIR boost/hana.hpp)
    if(CHERYL_BOOST_INCLUDE_DIR)
        add_library(Boost::headers INTERFACE IMPORTED)
        target_include_directories(Boost::headers INTERFACE "${CHERYL_BOOST_INCLUDE_DIR}")
    endif()
endif()
