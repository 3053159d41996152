if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  loopcheck_leave_out("the noise for `loopcheck record`" "Linux")
  return()
endif()

add_library(noise MODULE clock.cpp setup.cpp sockets.cpp threads.cpp wire.cpp)
# It is loaded into Node and its children, which bring no sanitizer or C++ run-time for it.
target_compile_options(noise PRIVATE -fno-sanitize=all -fno-exceptions -fno-threadsafe-statics)
target_link_options(noise PRIVATE -fno-sanitize=all LINKER:--as-needed)
target_link_libraries(noise PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(noise PROPERTIES
  PREFIX ""
  OUTPUT_NAME loopcheck-noise
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/loopcheck-noise)
add_dependencies(programs noise)
