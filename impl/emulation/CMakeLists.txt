# Strict emulations of kqueue and event ports over Linux. Only the test builds of those two
# backends link them; the refloop library never does.
add_library(loopcheck_emulation STATIC event_queue.cpp kqueue/kqueue.cpp ports/ports.cpp)
target_include_directories(loopcheck_emulation PUBLIC kqueue ports PRIVATE .)
target_link_options(loopcheck_emulation INTERFACE LINKER:--wrap=close)

loopcheck_test(emulation_test SOURCES emulation_test.cpp LIBRARIES loopcheck_emulation)

foreach(backend kqueue ports)
  add_library(emulated_${backend} STATIC ../loop/poller/${backend}.cpp)
  target_link_libraries(emulated_${backend} PUBLIC refloop_internals loopcheck_emulation)
  refloop_adapter(${backend} ${backend} emulated_${backend})
endforeach()

# The libuv layer keeps Linux's sockets, since the Node above it was built for them.
add_library(bsd_sockets OBJECT kqueue/bsd_sockets.cpp)
target_include_directories(bsd_sockets PRIVATE .)
target_link_options(bsd_sockets INTERFACE
  LINKER:--wrap=socket,--wrap=socketpair,--wrap=accept4,--wrap=sendmmsg)
target_link_libraries(kqueue_adapter PRIVATE bsd_sockets)
loopcheck_test(bsd_sockets_test
  SOURCES kqueue/bsd_sockets_test.cpp LIBRARIES bsd_sockets loopcheck_emulation)
