find_package(CLI11 CONFIG QUIET)
find_package(nlohmann_json CONFIG QUIET)
find_package(Iconv QUIET)
if(NOT CLI11_FOUND OR NOT nlohmann_json_FOUND OR NOT Iconv_FOUND)
    message(NOTICE "Leaving out cheryl-puzzle, which needs CLI11 (libcli11-dev), "
        "nlohmann/json (nlohmann-json3-dev) and iconv.")
    return()
endif()

# All but main(), so that the tests can run commands without starting a process.
add_library(cheryl_cli STATIC
    bare_table.cpp console.cpp explain.cpp generate.cpp header.cpp import.cpp input.cpp
    puzzle_file.cpp run.cpp solve.cpp table_columns.cpp table_heading.cpp table_tokens.cpp)
target_include_directories(cheryl_cli INTERFACE ..)
target_compile_definitions(cheryl_cli PRIVATE CHERYL_VERSION="${PROJECT_VERSION}")
target_link_libraries(cheryl_cli
    PUBLIC cheryl::cheryl nlohmann_json::nlohmann_json
    PRIVATE CLI11::CLI11 Iconv::Iconv)

add_executable(cheryl_puzzle main.cpp)
target_link_libraries(cheryl_puzzle PRIVATE cheryl_cli)
set_target_properties(cheryl_puzzle PROPERTIES
    OUTPUT_NAME cheryl-puzzle RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
install(TARGETS cheryl_puzzle)
