# A user's project. tests/scripts/package.sh builds it in each of the three ways.
cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

if(CHERYL_URL)
    include(FetchContent)
    FetchContent_Declare(cheryl GIT_REPOSITORY ${CHERYL_URL} GIT_TAG main)
    FetchContent_MakeAvailable(cheryl)
elseif(CHERYL_FOLDER)
    add_subdirectory(${CHERYL_FOLDER} cheryl)
else()
    find_package(cheryl 1.0 REQUIRED)
endif()

add_executable(app app.cpp)
target_link_libraries(app PRIVATE cheryl::cheryl)

cheryl_prove(riddle riddle.puzzle)
add_executable(solver solver.cpp)
target_link_libraries(solver PRIVATE riddle)
