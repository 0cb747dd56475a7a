add_executable(cheryl_main main.cpp)
target_link_libraries(cheryl_main PRIVATE cheryl::cheryl)
set_target_properties(cheryl_main PROPERTIES
    OUTPUT_NAME cheryl RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # It calls nothing in the C++ library, and loading that would be most of its work.
    target_link_options(cheryl_main PRIVATE LINKER:--as-needed)
endif()
install(TARGETS cheryl_main)
add_subdirectory(cli)
