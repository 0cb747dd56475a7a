# Writes one source in which the compiler proves each file of docs/puzzles with no warning, and
# finds the counts that expected.json gives. One compiler start serves them all.
set(folder ${PROJECT_SOURCE_DIR}/docs/puzzles)
file(GLOB puzzles CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.puzzle)
list(FILTER puzzles EXCLUDE REGEX "-1685|-unbounded|^islanders|fifty") # for run time, or for reach.sh
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/expected.json)
file(READ ${folder}/expected.json expected)
set(source "#include <cheryl/strict.hpp>\n")
foreach(file ${puzzles})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${file})
    file(READ ${folder}/${file} text)
    string(MAKE_C_IDENTIFIER ${file} name)
    string(JSON counts GET "${expected}" ${file} counts)
    string(JSON size LENGTH "${counts}")
    string(REGEX REPLACE "[][\n]" "" counts "${counts}")
    string(APPEND source "
namespace ${name} {
inline constexpr std::string_view source = R\"puzzle(${text})puzzle\";
inline constexpr auto riddle = cheryl::parse<source>;
static_assert(cheryl::prove_strictly<riddle>);
static_assert(cheryl::counts<riddle> == std::array<std::size_t, ${size}>{${counts}});
}
")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/examples.new "${source}")
configure_file(${CMAKE_CURRENT_BINARY_DIR}/examples.new examples.cpp COPYONLY)
