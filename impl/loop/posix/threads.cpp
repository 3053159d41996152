// Worker threads on POSIX systems.
#include <pthread.h>

#include "net/socket.hpp"
#include "posix/blocked_signals.hpp"
#include "threads/platform.hpp"

namespace refloop::detail {
namespace {

// Some systems' default is too small for a name lookup.
constexpr size_t stack_bytes = size_t{8} << 20;

struct Start {
  void (*run)(void* context);
  void* context;
};

void* thread_main(void* argument) {
  const Start start = *std::unique_ptr<Start>(static_cast<Start*>(argument));
  start.run(start.context);
  return nullptr;
}

}  // namespace

Status start_worker_thread(void (*run)(void* context), void* context) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_attr_setstacksize(&attributes, stack_bytes);
  auto* start = new Start{run, context};
  const BlockedSignals blocked;
  pthread_t thread;
  const int error = pthread_create(&thread, &attributes, thread_main, start);
  if (error != 0) delete start;
  pthread_attr_destroy(&attributes);
  return translate_error(error);
}

void call_after_fork(void (*reset)()) { pthread_atfork(nullptr, nullptr, reset); }

}  // namespace refloop::detail
