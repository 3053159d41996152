# What `cmake --install` gives: find_package(refloop), the adapter's headers and the libuv layer.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/refloop)
set_target_properties(loopcheck_abi PROPERTIES EXPORT_NAME adapter)
install(TARGETS refloop loopcheck_abi EXPORT refloop)
install(EXPORT refloop NAMESPACE refloop:: FILE refloop-targets.cmake DESTINATION ${package_folder})
install(DIRECTORY impl/loop/include/ impl/abi/include/ TYPE INCLUDE)

if(TARGET refloop-uv)
  # A preload that cannot find liburing is skipped with only a warning.
  set_target_properties(refloop-uv PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS refloop-uv LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR} OPTIONAL)
endif()

set(uring_folder "")
if(TARGET refloop::uring)
  cmake_path(GET URING_LIBRARY PARENT_PATH uring_folder)
endif()
configure_package_config_file(cmake/refloop-config.cmake.in refloop-config.cmake
  INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(refloop-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES
  ${PROJECT_BINARY_DIR}/refloop-config.cmake
  ${PROJECT_BINARY_DIR}/refloop-config-version.cmake
  DESTINATION ${package_folder})
