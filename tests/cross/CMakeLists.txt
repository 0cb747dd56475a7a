# Firmware that holds the answer of a puzzle file, and the same with a literal.
cmake_minimum_required(VERSION 3.21)
project(firmware CXX)
add_subdirectory(${CHERYL_FOLDER} cheryl)

cheryl_prove(party ${CHERYL_FOLDER}/docs/puzzles/cheryl.puzzle)
add_executable(proven firmware.cpp)
target_link_libraries(proven PRIVATE party)

add_executable(literal firmware.cpp)
target_compile_definitions(literal PRIVATE LITERAL)
