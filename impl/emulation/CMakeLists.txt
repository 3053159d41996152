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
