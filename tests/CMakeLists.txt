find_package(GTest CONFIG QUIET)
if(NOT GTest_FOUND)
    message(FATAL_ERROR "cheryl's tests need GoogleTest. Install libgtest-dev (Debian, Ubuntu), "
        "or leave them out with -DCHERYL_BUILD_TESTS=OFF.")
endif()

# Scripts call the compiler as a user would, through this wrapper.
get_target_property(boost_dirs ${CHERYL_HANA} INTERFACE_INCLUDE_DIRECTORIES)
list(GET boost_dirs 0 boost_dir)
list(JOIN warnings " " warning_flags)
if(NOT CMAKE_CXX_STANDARD)
    set(CMAKE_CXX_STANDARD 20)
endif()
string(REGEX MATCH "-stdlib=[^ ]*" library_flag "${CMAKE_CXX_FLAGS}")
configure_file(scripts/compile.in compile @ONLY)

# A test in scripts/. These run the compiler, not the code that this build made.
function(add_script_test name script)
    add_test(NAME ${name} COMMAND bash ${PROJECT_SOURCE_DIR}/tests/scripts/${script}.sh ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS compiler ENVIRONMENT
        "COMPILE=${PROJECT_BINARY_DIR}/tests/compile;ROOT=${PROJECT_SOURCE_DIR};CXX=${CMAKE_CXX_COMPILER};BOOST=${boost_dir}")
endfunction()

# Proofs: compiling them is the test. One generated source proves all the example files.
include(examples.cmake)
file(GLOB proofs CONFIGURE_DEPENDS proofs/*.cpp)
add_library(proofs OBJECT ${proofs})
set_target_properties(proofs PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_library(examples OBJECT ${CMAKE_CURRENT_BINARY_DIR}/examples.cpp)
add_custom_target(portable DEPENDS proofs examples) # what every compiler is asked to build
foreach(target proofs examples)
    target_link_libraries(${target} PRIVATE cheryl::cheryl)
    target_include_directories(${target} PRIVATE .)
    target_compile_options(${target} PRIVATE -O0)
endforeach()

# The programs that fix the public names.
file(GLOB programs CONFIGURE_DEPENDS released/programs/*.cpp api/*.cpp)
foreach(file ${programs})
    get_filename_component(name ${file} NAME_WE)
    if(name STREQUAL constants) # it has no main, and zero_cost compiles it
        continue()
    endif()
    add_executable(api_${name} ${file})
    target_link_libraries(api_${name} PRIVATE cheryl::cheryl)
    target_compile_options(api_${name} PRIVATE -O0)
    add_dependencies(portable api_${name})
    add_test(NAME api.${name} COMMAND api_${name})
endforeach()
target_compile_definitions(api_numbers PRIVATE ROUNDS)
target_compile_options(api_names PRIVATE -Wno-shadow)
target_compile_options(api_load PRIVATE -fno-exceptions -fno-rtti)
set_tests_properties(api.runtime PROPERTIES
    PASS_REGULAR_EXPRESSION "707281 584054 51011 17567 2 \\(4, 13\\) \\(4, 61\\)")

file(GLOB refusals CONFIGURE_DEPENDS refusals/*.cpp refusals/*.edit)
foreach(file ${refusals})
    get_filename_component(name ${file} NAME_WE)
    add_script_test(refusal.${name} refusal ${file})
endforeach()

file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/docs/course ../docs/course/[0-9]*)
foreach(lesson ${lessons})
    foreach(part ours example marking)
        add_script_test(lesson.${part}.${lesson} lesson ${lesson} ${part})
    endforeach()
endforeach()
add_script_test(lesson.example.facts lesson facts example)

foreach(script refusals warnings neighbours zero_cost layers learn released_learner dev_script cross)
    add_script_test(${script} ${script})
endforeach()
set_tests_properties(cross released_learner PROPERTIES SKIP_RETURN_CODE 77)
foreach(case search large lists wide costly islanders restless wordy hashed long talkative parted
        late_fault)
    add_script_test(reach.${case} reach ${case})
endforeach()
add_script_test(headers.even headers 0)
add_script_test(headers.odd headers 1)
foreach(way install fetch subdirectory own_boost strict refused)
    add_script_test(package.${way} package ${way})
    set_tests_properties(package.${way} PROPERTIES LABELS "compiler;package")
endforeach()

if(TARGET cheryl_main)
    add_test(NAME main COMMAND cheryl_main)
    set_tests_properties(main PROPERTIES PASS_REGULAR_EXPRESSION "^Cheryl's birthday is July 16\\.\n$")
endif()

include(GoogleTest)
function(add_google_tests folder library)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE ${library} GTest::gtest_main)
    target_include_directories(${folder}_tests PRIVATE .)
    target_compile_definitions(${folder}_tests PRIVATE CHERYL_ROOT="${PROJECT_SOURCE_DIR}")
    # These take far longer to compile than to run.
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${folder}_tests PRIVATE -O0)
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST)
endfunction()

add_google_tests(unit cheryl::cheryl)
if(TARGET cheryl_cli)
    add_google_tests(cli cheryl_cli)
    add_script_test(terminal terminal $<TARGET_FILE:cheryl_puzzle>)
endif()

if(CHERYL_FUZZ) # set by fuzz/run
    add_executable(fuzz fuzz/fuzz.cpp)
    target_link_libraries(fuzz PRIVATE cheryl_cli)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
