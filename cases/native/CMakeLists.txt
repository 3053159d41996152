if(NOT GTest_FOUND)
  loopcheck_leave_out("the native cases" GoogleTest)
  return()
endif()

# Every *_test.cpp holds cases, but for one. A name says so if it is not for every system.
file(GLOB cases CONFIGURE_DEPENDS *_test.cpp)
list(FILTER cases EXCLUDE REGEX "/linux_batches_test.cpp$")
if(WIN32)
  list(FILTER cases EXCLUDE REGEX "_posix_test.cpp$")
endif()
if(NOT LINUX)
  list(FILTER cases EXCLUDE REGEX "_linux_test.cpp$")
endif()

# The cases mostly wait, so optimising them would only lengthen the build.
add_compile_options(-O0)

add_library(native_support STATIC support/loop.cpp support/loop_io.cpp)
target_link_libraries(native_support PUBLIC loopcheck_loader GTest::gtest Threads::Threads)

loopcheck_program(native-cases ${cases} support/main.cpp
  $<IF:$<BOOL:${WIN32}>,support/system_windows.cpp,support/system_posix.cpp>)
target_link_libraries(native-cases PRIVATE native_support)

if(NOT BUILD_TESTING OR CMAKE_CROSSCOMPILING)
  return()
endif()

# `loopcheck run` gives each case a process. These runs serve the sanitizers, and other systems.
foreach(loop epoll io_uring poll kqueue ports iocp)
  if(TARGET ${loop}_adapter)
    add_test(NAME native_cases_${loop} COMMAND native-cases --loop ${loop} --gtest_brief=1)
    set_tests_properties(native_cases_${loop} PROPERTIES
      TIMEOUT 300 SKIP_RETURN_CODE 75 SKIP_REGULAR_EXPRESSION "io_uring cannot start here")
  endif()
endforeach()

if(TARGET epoll_adapter AND TARGET libuv_adapter)
  loopcheck_test(linux_batches_test SOURCES linux_batches_test.cpp LIBRARIES native_support)
  add_dependencies(linux_batches_test epoll_adapter libuv_adapter)
  target_compile_definitions(linux_batches_test PRIVATE
    EPOLL_ADAPTER="$<TARGET_FILE:epoll_adapter>" LIBUV_ADAPTER="$<TARGET_FILE:libuv_adapter>")
endif()
