# Writes the two sources of a cheryl_prove target. Every byte of the file and of its name goes in
# as a hexadecimal escape, so none can be taken for code.
function(string_view_of hex result)
    string(LENGTH "${hex}" size)
    math(EXPR size "${size} / 2")
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    set(${result} "{\"${escaped}\", ${size}}" PARENT_SCOPE)
endfunction()

file(READ "${path}" hex HEX)
string_view_of("${hex}" text)
get_filename_component(name "${path}" NAME)
string(HEX "${name}" hex)
string_view_of("${hex}" name)

file(WRITE "${folder}/${target}.hpp" "// Written by cheryl_prove. Edit the puzzle file instead.
#pragma once

#include <cheryl/parse.hpp>

#define CHERYL_QUOTE(...) #__VA_ARGS__
#define CHERYL_EXPAND_AND_QUOTE(...) CHERYL_QUOTE(__VA_ARGS__)
static_assert(std::string_view{CHERYL_EXPAND_AND_QUOTE(${target})} == \"${target}\",
              \"cheryl_prove: '${target}' is the name of a macro here, so give the target another\");
#undef CHERYL_EXPAND_AND_QUOTE
#undef CHERYL_QUOTE

namespace cheryl::detail::embedded {
inline constexpr std::string_view ${target}_text${text};
inline constexpr std::string_view ${target}_name${name};
}

namespace cheryl::files {
inline constexpr auto ${target} =
    ::cheryl::parse<::cheryl::detail::embedded::${target}_text, ::cheryl::detail::embedded::${target}_name>;
}
")
set(include "")
set(proof prove)
if(strict) # only this source pays for the warnings, and not those that include the header
    set(include "#include <cheryl/strict.hpp>\n")
    set(proof prove_strictly)
endif()
file(WRITE "${folder}/${target}.cpp" "// Written by cheryl_prove. To compile this is to prove the puzzle.
#include \"${target}.hpp\"
${include}
static_assert(cheryl::${proof}<cheryl::files::${target}>);
")
