# One program a subject, since libev and libevent cannot share a process.

find_package(benchmark QUIET)
if(NOT benchmark_FOUND OR NOT LINUX)
  loopcheck_leave_out("the benchmarks" "Google Benchmark on Linux")
  return()
endif()

add_library(bench_support OBJECT
  support/clock.cpp support/measure.cpp support/network.cpp support/program.cpp
  support/settings.cpp workloads/timeouts.cpp)
target_include_directories(bench_support PUBLIC .)
target_link_libraries(bench_support
  PUBLIC loopcheck_abi benchmark::benchmark Threads::Threads ${CMAKE_DL_LIBS})

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(flags "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}")
# Results are published, so the flags that name this machine's folders are left out.
string(REGEX REPLACE "(-isystem +)?[^ ]*/[^ ]*" "" flags "${flags}")
string(REGEX MATCHALL "[^ ]+" flags "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${flags}")
list(JOIN flags " " flags)
set_source_files_properties(support/program.cpp PROPERTIES
  COMPILE_DEFINITIONS "BENCH_BUILD=\"${flags}\"")

loopcheck_program(bench-client client.cpp support/network.cpp)
target_include_directories(bench-client PRIVATE .)

# bench_subject(NAME LIBRARY...) builds bin/bench-NAME from subjects/NAME.cpp.
function(bench_subject name)
  loopcheck_program(bench-${name} subjects/${name}.cpp)
  target_link_libraries(bench-${name} PRIVATE bench_support ${ARGN})
  # An adapter that is loaded later must find the program's clock_gettime().
  set_target_properties(bench-${name} PROPERTIES ENABLE_EXPORTS ON)
endfunction()

function(bench_direct_subject name header library)
  find_path(BENCH_${name}_INCLUDE ${header})
  find_library(BENCH_${name}_LIBRARY ${library})
  if(NOT BENCH_${name}_INCLUDE OR NOT BENCH_${name}_LIBRARY)
    loopcheck_leave_out(bench-${name} ${name})
    return()
  endif()
  bench_subject(${name} ${BENCH_${name}_LIBRARY})
  target_include_directories(bench-${name} SYSTEM PRIVATE ${BENCH_${name}_INCLUDE})
endfunction()

bench_subject(adapter loopcheck_loader)
bench_subject(min-heap)
target_include_directories(bench-min-heap PRIVATE ${PROJECT_SOURCE_DIR}/impl/loop)
bench_direct_subject(libuv uv.h uv)
bench_direct_subject(libev ev.h ev)
bench_direct_subject(libevent event2/event.h event_core)
bench_direct_subject(tbb oneapi/tbb/task_arena.h tbb)

if(BUILD_TESTING)
  add_library(cheating_adapter MODULE cheating_adapter.cpp)
  target_link_libraries(cheating_adapter PRIVATE loopcheck_loader)
  set_target_properties(cheating_adapter PROPERTIES PREFIX "")
endif()
