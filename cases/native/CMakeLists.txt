if(NOT GTest_FOUND)
  loopcheck_leave_out("the native cases" GoogleTest)
  return()
endif()

if(WIN32)
  set(system_sources support/system_windows.cpp)
else()
  set(system_sources support/system_posix.cpp descriptors_posix_test.cpp signals_posix_test.cpp)
endif()

# The cases mostly wait, so optimising them would only lengthen the build.
add_compile_options(-O0)

add_library(native_support STATIC support/loop.cpp support/loop_io.cpp)
target_link_libraries(native_support PUBLIC loopcheck_loader GTest::gtest Threads::Threads)

loopcheck_program(native-cases
  support/main.cpp
  close_test.cpp
  liveness_test.cpp
  phases_test.cpp
  pool_test.cpp
  streams_test.cpp
  timers_test.cpp
  udp_test.cpp
  ${system_sources})
target_link_libraries(native-cases PRIVATE native_support)
