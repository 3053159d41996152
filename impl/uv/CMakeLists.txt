if(NOT TARGET loopcheck_libuv)
  loopcheck_leave_out("the libuv layer" libuv)
  return()
endif()

add_library(uv_layer OBJECT
  async.cpp
  file_requests.cpp
  file_watching.cpp
  handle.cpp
  libuv.cpp
  lookups.cpp
  loop.cpp
  phases.cpp
  pipe.cpp
  poll.cpp
  process.cpp
  signal.cpp
  sockets.cpp
  stream.cpp
  tcp.cpp
  timer.cpp
  tty.cpp
  udp.cpp
  work.cpp)
# Only libuv's header: a program that inherits the preload must not gain libuv by it.
target_include_directories(uv_layer SYSTEM PUBLIC
  $<TARGET_PROPERTY:loopcheck_libuv,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(uv_layer PUBLIC refloop ${CMAKE_DL_LIBS})

# Nor may that program have its C++ library chosen for it.
include(CheckLinkerFlag)
check_linker_flag(CXX -static-libstdc++ HAS_STATIC_CXX_LIBRARY)

# uv_layer_library(NAME BACKENDS_SOURCE [LIBRARY...]) builds lib/libNAME.so.
function(uv_layer_library name backends_source)
  add_library(${name} MODULE ${backends_source})
  target_link_libraries(${name} PRIVATE uv_layer ${ARGN})
  target_link_options(${name} PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
    LINKER:-Bsymbolic-functions,--no-undefined
    "$<$<BOOL:${HAS_STATIC_CXX_LIBRARY}>:-static-libstdc++;-static-libgcc>")
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  add_dependencies(programs ${name})
endfunction()

uv_layer_library(refloop-uv backends_native.cpp)
uv_layer_library(refloop-uv-emulated backends_emulated.cpp emulated_kqueue emulated_ports)
add_dependencies(sanitized refloop-uv)

# Functions in the program itself come before libuv's, just as a preload's do.
loopcheck_test(uv_layer_test
  SOURCES backends_native.cpp layer_test.cpp
  LIBRARIES uv_layer loopcheck_libuv refloop_internals)
if(TARGET uv_layer_test AND TARGET refloop::uring)
  add_test(NAME uv_layer_test_io_uring COMMAND uv_layer_test --gtest_brief=1)
  # The layer ends with this status where the system denies the backend.
  set_tests_properties(uv_layer_test_io_uring PROPERTIES
    ENVIRONMENT REFLOOP_BACKEND=io_uring SKIP_RETURN_CODE 126 TIMEOUT 300)
endif()
