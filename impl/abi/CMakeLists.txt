add_library(loopcheck_abi INTERFACE)
target_include_directories(loopcheck_abi INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
if(LOOPCHECK_WINE_HOST)
  target_compile_definitions(loopcheck_abi INTERFACE "LC_CALL=__attribute__((ms_abi))")
endif()
