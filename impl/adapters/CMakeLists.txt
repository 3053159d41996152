add_subdirectory(refloop)

# The adapters for other libraries are written for POSIX systems.
if(NOT UNIX)
  return()
endif()

add_library(adapters_common INTERFACE)
target_include_directories(adapters_common INTERFACE .)
target_link_libraries(adapters_common INTERFACE Threads::Threads)

# peer_adapter(NAME HEADER [LIBRARY...]) builds NAME/adapter.cpp if its library is installed.
function(peer_adapter name header)
  find_path(${name}_HEADERS ${header})
  set(libraries "")
  foreach(library IN LISTS ARGN)
    find_library(${library}_LIBRARY ${library})
    list(APPEND libraries ${${library}_LIBRARY})
  endforeach()
  if(NOT ${name}_HEADERS OR libraries MATCHES NOTFOUND)
    loopcheck_leave_out("the ${name} adapter" ${name})
    return()
  endif()
  loopcheck_adapter(${name} ${name}/adapter.cpp)
  target_include_directories(${name}_adapter SYSTEM PRIVATE ${${name}_HEADERS})
  target_link_libraries(${name}_adapter PRIVATE adapters_common ${libraries})
endfunction()

add_subdirectory(libuv)
# libev exports some of libevent's names, so the two must never be loaded into one process.
peer_adapter(libev ev.h ev)
peer_adapter(libevent event2/event.h event_core event_pthreads)
peer_adapter(asio asio/io_context.hpp)
if(TARGET asio_adapter)
  target_compile_definitions(asio_adapter PRIVATE ASIO_NO_DEPRECATED)
  # GCC warns that ThreadSanitizer ignores the fences that Asio adds to its locks.
  target_compile_options(asio_adapter PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
endif()

# The two ends of the scale for a loop that has only timers.
loopcheck_adapter(template template/adapter.c)
loopcheck_adapter(wrong wrong/adapter.c)
