add_library(refloop STATIC
  backends.cpp
  core.cpp
  handles.cpp
  poll_phase.cpp
  turn.cpp
  driver/driver.cpp
  net/address.cpp
  net/listener.cpp
  net/outbox.cpp
  net/socket.cpp
  net/stream.cpp
  net/stream_setup.cpp
  net/udp.cpp
  net/udp_options.cpp
  threads/job_tracker.cpp
  threads/pool.cpp
  threads/wait_policy.cpp
  timers/deadline_sort.cpp
  timers/timer.cpp
  timers/wheel.cpp)
add_library(refloop::refloop ALIAS refloop)
target_compile_features(refloop PUBLIC cxx_std_20)
target_include_directories(refloop PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(refloop PRIVATE Threads::Threads)

if(WIN32)
  set(platform windows)
  target_sources(refloop PRIVATE
    windows/launch.cpp
    windows/pipe_paths.cpp
    windows/pipes.cpp
    windows/process.cpp
    windows/sockets.cpp
    windows/threads.cpp
    windows/transfers.cpp
    windows/win32.cpp)
  target_link_libraries(refloop PRIVATE ws2_32)
else()
  set(platform posix)
  target_sources(refloop PRIVATE
    driver/readiness.cpp
    posix/descriptor_watcher.cpp
    posix/file_poller.cpp
    posix/file_watcher.cpp
    posix/launch.cpp
    posix/process.cpp
    posix/signal_router.cpp
    posix/signal_watcher.cpp
    posix/sockets.cpp
    posix/terminal.cpp
    posix/threads.cpp
    posix/transfers.cpp
    posix/unix_sockets.cpp
    $<IF:$<BOOL:${APPLE}>,posix/open_then_flag.cpp,posix/open_with_flags.cpp>)
endif()
set(fast_paths $<IF:$<PLATFORM_ID:Linux>,linux,generic>)
target_sources(refloop PRIVATE ${fast_paths}/cores.cpp ${fast_paths}/parker.cpp)

# For what is built on the private headers: tests, and backends outside the library.
set(private_folders . ${platform} ${fast_paths})
list(TRANSFORM private_folders PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
target_include_directories(refloop PRIVATE ${private_folders})
add_library(refloop_internals INTERFACE)
target_include_directories(refloop_internals INTERFACE ${private_folders})
target_link_libraries(refloop_internals INTERFACE refloop)

# refloop_backend(NAME SOURCE...) adds the backend that the sources define as
# refloop::detail::NAME_backend. The first is the default, and each gets an adapter.
function(refloop_backend name)
  target_sources(refloop PRIVATE ${ARGN})
  set_property(TARGET refloop APPEND PROPERTY REFLOOP_BACKENDS ${name})
endfunction()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  refloop_backend(epoll poller/epoll.cpp)
  include(CheckLibraryExists)
  find_path(URING_INCLUDE_DIR liburing.h)
  find_library(URING_LIBRARY uring)
  if(URING_INCLUDE_DIR AND URING_LIBRARY)
    check_library_exists(${URING_LIBRARY} io_uring_enable_rings "" URING_IS_RECENT)
  endif()
  if(URING_IS_RECENT)
    refloop_backend(io_uring poller/io_uring.cpp linux/ring.cpp)
    target_include_directories(refloop SYSTEM PRIVATE ${URING_INCLUDE_DIR})
    # An installed refloop finds the library again under this name.
    add_library(refloop::uring UNKNOWN IMPORTED GLOBAL)
    set_target_properties(refloop::uring PROPERTIES IMPORTED_LOCATION ${URING_LIBRARY})
    target_link_libraries(refloop PRIVATE refloop::uring)
  else()
    loopcheck_leave_out("the io_uring backend" "liburing 2.4 or later")
  endif()
elseif(APPLE OR CMAKE_SYSTEM_NAME MATCHES "BSD|DragonFly")
  refloop_backend(kqueue poller/kqueue.cpp)
elseif(CMAKE_SYSTEM_NAME STREQUAL "SunOS")
  refloop_backend(ports poller/ports.cpp)
  target_link_libraries(refloop PRIVATE socket nsl)
elseif(WIN32)
  refloop_backend(iocp
    driver/iocp.cpp driver/iocp_channel.cpp driver/iocp_pipe.cpp driver/iocp_socket.cpp)
endif()
if(UNIX)
  set(has_kqueue $<PLATFORM_ID:Darwin,FreeBSD,NetBSD,OpenBSD,DragonFly>)
  target_sources(refloop PRIVATE
    file_events/$<IF:$<PLATFORM_ID:Linux>,inotify,$<IF:${has_kqueue},kqueue,none>>.cpp)
  refloop_backend(poll poller/poll.cpp)
endif()

get_target_property(backends refloop REFLOOP_BACKENDS)
list(TRANSFORM backends REPLACE ".+" "REFLOOP_BACKEND(\\0)")
list(JOIN backends " " backends)
set_source_files_properties(backends.cpp PROPERTIES
  COMPILE_DEFINITIONS "REFLOOP_BACKENDS=${backends}")

loopcheck_test(refloop_test
  SOURCES
    callback_test.cpp
    loop_test.cpp
    net/stream_setup_test.cpp
    net/stream_test.cpp
    net/udp_test.cpp
    $<IF:$<BOOL:${UNIX}>,posix/descriptors_test.cpp,windows/sockets_test.cpp>
    threads/spinner_test.cpp
    threads/stress_test.cpp
    threads/ticket_queue_test.cpp
    timers/wheel_test.cpp
  LIBRARIES refloop_internals)
if(TARGET refloop_test AND WIN32)
  target_sources(refloop_test PRIVATE windows/pipes_test.cpp windows/process_test.cpp)
  target_link_libraries(refloop_test PRIVATE posix_programs)
elseif(TARGET refloop_test)
  target_sources(refloop_test PRIVATE posix/files_test.cpp posix/process_test.cpp)
  # ThreadSanitizer does not support a child of a program with threads that starts its own.
  if(NOT LOOPCHECK_SANITIZE MATCHES thread)
    target_sources(refloop_test PRIVATE posix/fork_test.cpp)
  endif()
endif()
if(TARGET refloop_test AND TARGET refloop::uring)
  target_sources(refloop_test PRIVATE linux/ring_test.cpp)
  target_include_directories(refloop_test SYSTEM PRIVATE ${URING_INCLUDE_DIR})
  target_link_libraries(refloop_test PRIVATE refloop::uring)
endif()
