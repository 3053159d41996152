// Generated programs that are kept as cases. `loopcheck fuzz --native` prints more in this form.
#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(
    close, cancelled_write_follows_finished,
    .claim = "Closing a stream reports a write that had finished before one that it cancels.",
    .rules = "CLOSE-3", .needs = "linux-sockets streams descriptors control phases") {
  replay(R"(
    family pipes
    adopt loop1 h1 socket -> OK
    write h1 r2 5 -> OK
    write_bulk h1 r3 -> OK
    close h1
    run loop1
      on h1 written r2 -> OK
      on h1 written r3 -> ECANCELED
      on h1 closed
  )");
}

}  // namespace
}  // namespace native
