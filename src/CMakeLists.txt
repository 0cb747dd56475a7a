add_executable(cheryl_main main.cpp)
target_link_libraries(cheryl_main PRIVATE cheryl::cheryl)
set_target_properties(cheryl_main PROPERTIES
    OUTPUT_NAME cheryl RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # It calls nothing in the C++ library, and loading that would be most of its work.
    target_link_options(cheryl_main PRIVATE LINKER:--as-needed)
endif()
if(CHERYL_INSTALL)
    install(TARGETS cheryl_main)
endif()

find_package(CLI11 CONFIG QUIET)
find_package(nlohmann_json CONFIG QUIET)
find_package(Iconv QUIET)
if(NOT CLI11_FOUND OR NOT nlohmann_json_FOUND OR NOT Iconv_FOUND)
    message(NOTICE "Leaving out cheryl-puzzle, which needs CLI11 (libcli11-dev), "
        "nlohmann/json (nlohmann-json3-dev) and iconv.")
    return()
endif()

# All but main(), so that the tests can run commands without starting a process.
file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp import/*.cpp)
list(FILTER sources EXCLUDE REGEX "main.cpp$")
add_library(cheryl_cli STATIC ${sources})
target_include_directories(cheryl_cli PUBLIC .)
target_compile_definitions(cheryl_cli PRIVATE CHERYL_RELEASE="${PROJECT_VERSION}")
target_link_libraries(cheryl_cli
    PUBLIC cheryl::cheryl nlohmann_json::nlohmann_json
    PRIVATE CLI11::CLI11 Iconv::Iconv)
# As one source, the library's headers are read and optimised once.
set_target_properties(cheryl_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(cli/run.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set_source_files_properties(cli/run.cpp PROPERTIES COMPILE_OPTIONS -O0) # it only reads options
endif()

add_executable(cheryl_puzzle cli/main.cpp)
target_link_libraries(cheryl_puzzle PRIVATE cheryl_cli)
set_target_properties(cheryl_puzzle PROPERTIES
    OUTPUT_NAME cheryl-puzzle RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(CHERYL_INSTALL)
    install(TARGETS cheryl_puzzle)
endif()
