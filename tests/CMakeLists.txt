find_package(GTest CONFIG QUIET)
if(NOT GTest_FOUND)
    message(FATAL_ERROR "cheryl's tests need GoogleTest. Install libgtest-dev (Debian, Ubuntu), "
        "or leave them out with -DCHERYL_BUILD_TESTS=OFF.")
endif()

# Scripts call the compiler as a user would, through this wrapper.
get_target_property(boost_dirs Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
list(GET boost_dirs 0 boost_dir)
list(JOIN warnings " " warning_flags)
if(NOT CMAKE_CXX_STANDARD)
    set(CMAKE_CXX_STANDARD 20)
endif()
configure_file(scripts/compile.in compile @ONLY)

# A test in scripts/. These run the compiler, not the code that this build made.
function(add_script_test name script)
    add_test(NAME ${name} COMMAND bash ${PROJECT_SOURCE_DIR}/tests/scripts/${script}.sh ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS compiler ENVIRONMENT
        "COMPILE=${PROJECT_BINARY_DIR}/tests/compile;ROOT=${PROJECT_SOURCE_DIR};CXX=${CMAKE_CXX_COMPILER};BOOST=${boost_dir}")
endfunction()

# Proofs: compiling them is the test.
file(GLOB proofs CONFIGURE_DEPENDS proofs/*.cpp)
add_library(proofs OBJECT ${proofs})
target_link_libraries(proofs PRIVATE cheryl::cheryl)
target_include_directories(proofs PRIVATE .)

# The programs that fix the public names.
foreach(name birthday dialogue knowledge numbers runtime)
    add_executable(api_${name} api/${name}.cpp)
    target_link_libraries(api_${name} PRIVATE cheryl::cheryl)
    add_test(NAME api.${name} COMMAND api_${name})
endforeach()

file(GLOB refusals CONFIGURE_DEPENDS refusals/*.cpp refusals/*.edit)
foreach(file ${refusals})
    get_filename_component(name ${file} NAME_WE)
    add_script_test(refusal.${name} refusal ${file})
endforeach()

add_script_test(zero_cost zero_cost)
add_script_test(dev_script dev_script)
foreach(way install fetch subdirectory missing)
    add_script_test(package.${way} package ${way})
    set_tests_properties(package.${way} PROPERTIES LABELS "compiler;package")
endforeach()

if(TARGET cheryl_main)
    add_test(NAME main COMMAND cheryl_main)
    set_tests_properties(main PROPERTIES PASS_REGULAR_EXPRESSION "^Cheryl's birthday is July 16\\.\n$")
endif()

file(GLOB units CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit ${units})
target_link_libraries(unit PRIVATE cheryl::cheryl GTest::gtest_main)
target_include_directories(unit PRIVATE .)
target_compile_definitions(unit PRIVATE CHERYL_ROOT="${PROJECT_SOURCE_DIR}")
include(GoogleTest)
gtest_discover_tests(unit DISCOVERY_MODE PRE_TEST)
