# The headers, and the package that find_package(cheryl) reads.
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
