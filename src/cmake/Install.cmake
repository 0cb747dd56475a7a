# The headers, also as one file, and what find_package(cheryl) and pkg-config read.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/cheryl)

write_basic_package_version_file(${PROJECT_BINARY_DIR}/cherylConfigVersion.cmake
    COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(DIRECTORY include/cheryl TYPE INCLUDE)
install(TARGETS cheryl EXPORT cherylTargets)
install(EXPORT cherylTargets NAMESPACE cheryl:: DESTINATION ${package_dir})
install(FILES
    src/cmake/cherylConfig.cmake
    src/cmake/Embed.cmake
    src/cmake/FindHana.cmake
    src/cmake/Prove.cmake
    ${PROJECT_BINARY_DIR}/cherylConfigVersion.cmake
    DESTINATION ${package_dir})

install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${CMAKE_COMMAND}]]
    [[-Dinclude=${PROJECT_SOURCE_DIR}/include]] [[-Dout=${PROJECT_BINARY_DIR}/single/cheryl.hpp]]
    -P [[${PROJECT_SOURCE_DIR}/src/cmake/Amalgamate.cmake]])")
install(FILES ${PROJECT_BINARY_DIR}/single/cheryl.hpp DESTINATION ${CMAKE_INSTALL_DATADIR}/cheryl)

# Its path is relative, so the installed tree can be moved.
file(RELATIVE_PATH headers ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(WRITE ${PROJECT_BINARY_DIR}/cheryl.pc "includedir=\${pcfiledir}/${headers}

Name: cheryl
Description: ${PROJECT_DESCRIPTION}. It needs C++20 and Boost's headers
Version: ${PROJECT_VERSION}
Cflags: -I\${includedir}
")
install(FILES ${PROJECT_BINARY_DIR}/cheryl.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
