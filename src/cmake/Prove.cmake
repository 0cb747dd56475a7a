# cheryl_prove(TARGET FILE [STRICT])
#
# Adds a target to the default build that fails unless the puzzle file is proven. What links the
# target can include TARGET.hpp, where the puzzle is cheryl::files::TARGET. With STRICT, a warning
# fails it too.
function(cheryl_prove target file)
    set(strict OFF)
    if("${ARGN}" STREQUAL "STRICT")
        set(strict ON)
    elseif(ARGN)
        message(FATAL_ERROR "cheryl_prove takes a target, one file and perhaps STRICT, "
            "but also got: ${ARGN}. CMake splits a path at a ';'")
    endif()
    if(NOT target MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
        message(FATAL_ERROR "cheryl_prove: '${target}' names a C++ variable too, "
            "so it may have only letters, digits and underscores")
    endif()
    set(keywords alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t
        char16_t char32_t class compl concept const consteval constexpr constinit const_cast continue
        co_await co_return co_yield decltype default delete do double dynamic_cast else enum explicit
        export extern false float for friend goto if inline int long mutable namespace new noexcept
        not not_eq nullptr operator or or_eq private protected public register reinterpret_cast
        requires return short signed sizeof static static_assert static_cast struct switch template
        this thread_local throw true try typedef typeid typename union unsigned using virtual void
        volatile wchar_t while xor xor_eq)
    list(FIND keywords "${target}" keyword)
    if(keyword GREATER -1)
        message(FATAL_ERROR "cheryl_prove: '${target}' names a C++ variable too, "
            "so it cannot be a C++ keyword")
    endif()
    # Embed.cmake has the compiler refuse any other macro.
    if(target MATCHES "^(errno|NULL|EOF)$" OR (target MATCHES "^(unix|linux)$" AND NOT APPLE AND NOT WIN32
        AND (CMAKE_CXX_EXTENSIONS OR NOT DEFINED CMAKE_CXX_EXTENSIONS)))
        message(FATAL_ERROR "cheryl_prove: '${target}' names a C++ variable too, "
            "so it cannot be the name of a macro")
    endif()
    get_filename_component(path "${file}" ABSOLUTE)
    if(path MATCHES ";")
        message(FATAL_ERROR "cheryl_prove: CMake splits a path at a ';', so rename ${path}")
    endif()
    if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
        message(FATAL_ERROR "cheryl_prove: there is no file ${path}")
    endif()

    set(folder "${CMAKE_CURRENT_BINARY_DIR}/cheryl_files/${target}")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake")
    add_custom_command(
        OUTPUT "${folder}/${target}.hpp" "${folder}/${target}.cpp"
        COMMAND "${CMAKE_COMMAND}" "-Dtarget=${target}" "-Dpath=${path}" "-Dfolder=${folder}"
            "-Dstrict=${strict}" -P "${script}"
        DEPENDS "${path}" "${script}"
        COMMENT "Embedding the puzzle for ${target}"
        VERBATIM)
    add_library(${target} STATIC "${folder}/${target}.cpp")
    target_include_directories(${target} PUBLIC "${folder}")
    target_link_libraries(${target} PUBLIC cheryl::cheryl)
endfunction()
