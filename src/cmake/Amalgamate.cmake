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
# These three are about the headers as files, and the lines below do their work for the whole.
set_property(GLOBAL PROPERTY done
    cheryl/support/only_once.hpp cheryl/support/prologue.hpp cheryl/support/epilogue.hpp)
file(READ "${include}/cheryl/support/prologue.hpp" prologue)
string(REGEX REPLACE "#include <cheryl/[^\n]*\n" "" prologue "${prologue}")
file(READ "${include}/cheryl/support/epilogue.hpp" epilogue)

file(WRITE "${out}" "// cheryl in one file, written from its headers. It needs C++20 and Boost.\n"
    "#if defined(CHERYL_SEPARATE_HEADERS) // some are included already, so they give the rest\n"
    "#include <${top}>\n"
    "#elif !defined(CHERYL_SINGLE_HEADER)\n#define CHERYL_SINGLE_HEADER\n${prologue}")
append_header("${top}")
file(APPEND "${out}" "\n${epilogue}#endif\n")
