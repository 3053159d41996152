find_path(NODE_API_INCLUDE_DIR node_api.h PATH_SUFFIXES node)
if(NOT NODE_API_INCLUDE_DIR OR NOT TARGET loopcheck_libuv)
  loopcheck_leave_out("explain on real Node" "one of node_api.h and libuv")
  return()
endif()

# It links neither Node nor libuv, and so calls whichever the process has loaded.
add_library(loop_probe MODULE loop_probe.cpp)
target_include_directories(loop_probe SYSTEM PRIVATE ${NODE_API_INCLUDE_DIR}
  $<TARGET_PROPERTY:loopcheck_libuv,INTERFACE_INCLUDE_DIRECTORIES>)
set_target_properties(loop_probe PROPERTIES
  PREFIX ""
  SUFFIX .node
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
add_dependencies(programs loop_probe)
