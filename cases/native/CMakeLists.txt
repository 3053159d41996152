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

add_library(native_support OBJECT
  support/frozen_clock.cpp support/loop.cpp support/loop_io.cpp support/properties.cpp
  support/watchdog.cpp
  $<IF:$<BOOL:${WIN32}>,support/system_windows.cpp,support/system_posix.cpp>)
target_include_directories(native_support PUBLIC .)
target_link_libraries(native_support PUBLIC loopcheck_loader Threads::Threads)
if(CMAKE_SYSTEM_NAME STREQUAL SunOS)
  target_link_libraries(native_support PUBLIC socket nsl)
elseif(WIN32)
  target_link_libraries(native_support PRIVATE posix_programs)
endif()
target_compile_options(native_support PRIVATE -O1)

add_subdirectory(generated)

# The cases mostly wait, so optimising them would only lengthen the build.
add_library(native_cases OBJECT ${cases} support/main.cpp
  $<$<BOOL:${LINUX}>:support/frozen_clock_linux.cpp>)
target_compile_options(native_cases PRIVATE ${no_optimization})
target_link_libraries(native_cases PRIVATE native_support GTest::gtest)

# The linker keeps the first copy of each inline function, which should be an optimised one.
loopcheck_program(native-cases)
target_link_libraries(native-cases PRIVATE native_generator native_support native_cases)

if(NOT BUILD_TESTING OR CMAKE_CROSSCOMPILING)
  return()
endif()

# `loopcheck run` gives each case a process. These runs serve the sanitizers, and other systems.
# On Linux, where that command plays the whole fixed set, a few hundred programs are enough.
foreach(loop epoll io_uring poll kqueue ports iocp)
  if(NOT TARGET ${loop}_adapter)
    continue()
  endif()
  set(command native-cases --loop ${loop} --timeout 60)
  set(tests native_cases_${loop})
  if(LINUX)
    add_test(NAME native_cases_${loop} COMMAND ${command} --gtest_brief=1 --gtest_filter=-generated.*)
    add_test(NAME native_programs_${loop} COMMAND ${command} --digests mixed 1 0 300)
    set_tests_properties(native_programs_${loop} PROPERTIES SKIP_RETURN_CODE 75)
    list(APPEND tests native_programs_${loop})
  else()
    add_test(NAME native_cases_${loop} COMMAND ${command} --gtest_brief=1)
  endif()
  set_tests_properties(${tests} PROPERTIES
    TIMEOUT 600 SKIP_REGULAR_EXPRESSION "io_uring cannot start here")
endforeach()

if(TARGET epoll_adapter AND TARGET libuv_adapter)
  loopcheck_test(linux_batches_test SOURCES linux_batches_test.cpp LIBRARIES native_support)
  add_dependencies(linux_batches_test epoll_adapter libuv_adapter)
  target_compile_definitions(linux_batches_test PRIVATE
    EPOLL_ADAPTER="$<TARGET_FILE:epoll_adapter>" LIBUV_ADAPTER="$<TARGET_FILE:libuv_adapter>")
endif()
