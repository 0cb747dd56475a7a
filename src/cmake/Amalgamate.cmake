# cmake -Dinclude=FOLDER -Dout=FILE [-Dtop=HEADER] -P Amalgamate.cmake
#
# Writes a header and all of ours that it includes as one file, which needs only Boost.
cmake_policy(VERSION 3.21)

function(append_header name)
    get_property(done GLOBAL PROPERTY done)
    if(name IN_LIST done)
        return()
    endif()
    set_property(GLOBAL APPEND PROPERTY done "${name}")
    file(READ "${include}/${name}" text)
    string(REGEX MATCHALL "#include <cheryl/[a-z_/]+\\.hpp>" lines "${text}")
    foreach(line IN LISTS lines)
        string(REGEX REPLACE ".*<(.*)>" "\\1" needed "${line}")
        append_header("${needed}")
    endforeach()
    string(REGEX REPLACE "(#include <cheryl/[^\n]*|#pragma once)\n" "" text "${text}")
    file(APPEND "${out}" "\n// ---- ${name}\n${text}")
endfunction()

if(NOT top)
    set(top cheryl/cheryl.hpp)
endif()
file(WRITE "${out}" "// cheryl in one file, written from its headers. It needs C++20 and Boost.\n"
    "#ifndef CHERYL_SINGLE_HEADER\n#define CHERYL_SINGLE_HEADER\n")
append_header("${top}")
file(APPEND "${out}" "\n#endif\n")
