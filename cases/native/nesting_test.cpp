// A loop that is run from another's callback leaves the other's phase as it found it.

#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(safety, inner_loop_leaves_outer_closes,
            .claim = "A loop run from a close callback reports none of the outer loop's closes.",
            .rules = "CLOSE-1 CHILD-3", .tier = contract) {
  for (int i = 0; i < 2; ++i) {
    close(timer(), [&] {
      Loop inner(api);
      inner.close(inner.timer(), noting("inner"));
      inner.run();
      note("outer");
    });
  }
  run();
  EXPECT_EQ(trace, "inner, outer, inner, outer");
}

NATIVE_CASE(safety, inner_loop_leaves_outer_cancellations,
            .claim = "A loop run from a cancelled write's callback cancels no outer write.",
            .rules = "CLOSE-3 CHILD-3", .needs = "streams", .tier = contract) {
  const auto [client, server] = tcp_pair();
  for (Handle* stream : {client, server}) {
    write_stuck(stream, [&](lc_status) {
      Loop inner(api);
      inner.close(inner.timer(), noting("inner"));
      inner.run();
      note("outer");
    });
  }
  close(client);
  close(server);
  run();
  EXPECT_EQ(trace, "inner, outer, inner, outer");
}

NATIVE_CASE(safety, inner_loop_leaves_outer_bytes,
            .claim = "The bytes of a read outlast a loop that its callback runs, which reads too.",
            .rules = "NET-4 CHILD-3", .needs = "streams", .tier = contract) {
  const std::pair outer = tcp_pair();
  put(outer.first, "o");
  read(outer.second, [&](lc_status, std::string_view bytes) {
    Loop inner(api);
    const std::pair streams = inner.tcp_pair();
    inner.put(streams.first, "i");
    inner.read(streams.second, [&](lc_status, std::string_view inner_bytes) {
      note(inner_bytes);
      inner.close(streams.second);
    });
    inner.run();
    note(bytes);
    close(outer.second);
  });
  run();
  EXPECT_EQ(trace, "i, o");
}

NATIVE_CASE(safety, inner_loop_relays_outer_bytes,
            .claim = "A read's bytes can be written on an inner loop after it has read others.",
            .rules = "NET-4 CHILD-3", .needs = "streams", .tier = contract) {
  Loop inner(api);
  const std::pair backend = inner.tcp_pair();
  const std::pair outer = tcp_pair();
  inner.put(backend.second, "greeting");
  inner.shutdown(backend.second);
  put(outer.first, "request");
  shutdown(outer.first);
  read(outer.second, [&](lc_status status, std::string_view bytes) {
    inner.run();
    if (status == LC_OK) inner.put(backend.first, bytes);
  });
  inner.read(backend.first);
  run();

  std::string relayed;
  inner.shutdown(backend.first);
  inner.read(backend.second, [&](lc_status, std::string_view bytes) { relayed += bytes; });
  inner.run();
  EXPECT_EQ(relayed, "request");
}

}  // namespace
}  // namespace native
