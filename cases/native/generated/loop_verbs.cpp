// Calls on a loop as a whole, on any handle, on phase handles and on wake-ups.
#include <thread>

#include "player.hpp"

namespace native::generated {
namespace {

template <void (Loop::*Mode)()>
Outcome run(Call& call) {
  if (call.home.running) return declined;
  call.player.run(call.home, Mode);
  return done;
}

Outcome stop_loop(Call& call) {
  call.home.stop_requested = true;
  call.loop.stop_loop();
  return done;
}

Outcome check(Call& call) {
  constexpr lc_check_mode modes[] = {LC_CHECK_PASSIVE, LC_CHECK_BUSY, LC_CHECK_OFF};
  call.home.check_mode = modes[call.step.word];
  call.loop.check(call.home.check_mode, [&player = call.player, &home = call.home] {
    player.event(home, "check", Recurs::yes);
  });
  return done;
}

Outcome poll_timeout(Call& call) {
  // It may be zero until poll has seen the latest change to a descriptor.
  if (call.loop.turns < call.home.changed_turn + 2) return declined;
  call.player.stop_guard(call.home);
  const int64_t timeout_ms = call.loop.poll_timeout();
  const bool runs_down = !call.player.family.has(group::clock) && timeout_ms > 60'000;
  return runs_down ? "long" : std::to_string(timeout_ms);
}

Outcome create_loop2(Call& call) {
  return call.player.create_second_loop() ? Outcome(done) : declined;
}

Outcome destroy_loop2(Call& call) {
  return call.player.destroy_second_loop() ? Outcome(done) : declined;
}

template <int Referenced>
Outcome set_ref(Call& call) {
  call.loop.api.set_ref(call.raw(), Referenced);
  return done;
}

Outcome close_handle(Call& call) {
  if (!call.object->may_close()) return declined;
  call.loop.close(call.object->handle, call.player.on_close(*call.object));
  return done;
}

struct Phase : Object {
  bool is_due() const override { return started && is_idle; }
  void quieten() override {
    if (is_open()) home->loop.stop_phase(handle);
  }

  bool is_idle = false;
  bool started = true;
};

Outcome open_phase(Call& call) {
  auto& phase = call.add<Phase>(kind::phase);
  phase.is_idle = call.word() == "idle";
  phase.handle = call.loop.every_turn(static_cast<lc_phase>(call.step.word),
                                      [&player = call.player, &phase, word = call.word()] {
                                        player.event(phase, std::string(word), {}, Recurs::yes);
                                      });
  return done;
}

template <bool Started>
Outcome set_phase(Call& call) {
  call.target<Phase>().started = Started;
  (call.loop.*(Started ? &Loop::start_phase : &Loop::stop_phase))(call.object->handle);
  return done;
}

struct Wakeup : Object {
  bool is_due() const override { return sent; }
  bool may_be_ready() const override { return sent; }

  bool sent = false;
};

Outcome open_wakeup(Call& call) {
  auto& wakeup = call.add<Wakeup>(kind::wakeup);
  wakeup.handle = call.loop.wakeup([&player = call.player, &wakeup] {
    wakeup.sent = false;
    player.event(wakeup, "woken");
  });
  return done;
}

template <bool FromThread>
Outcome wake(Call& call) {
  if (!call.player.claim(call.home, wakeup_source)) return declined;
  call.target<Wakeup>().sent = true;
  const auto send = [&] { call.loop.wake(call.object->handle); };
  if constexpr (FromThread) {
    std::thread(send).join();
  } else {
    send();
  }
  return done;
}

}  // namespace

std::vector<Verb> loop_verbs() {
  using namespace group;
  constexpr Stages also_closing = Stages::open_or_closing;
  return {
      {"run", basics, 6, kind::loop, run<&Loop::run>},
      {"run_once", control, 3, kind::loop, run<&Loop::run_once>},
      {"run_nowait", control, 3, kind::loop, run<&Loop::run_nowait>},
      {"stop", control, 5, kind::loop, stop_loop},
      {"check", basics, 6, kind::loop, check, 0, {"passive", "busy", "off"}},
      {"poll_timeout", phases, 20, kind::loop, poll_timeout},
      {"create_loop2", basics, 1, kind::nothing, create_loop2},
      {"destroy_loop2", basics, 2, kind::nothing, destroy_loop2},
      {"ref", basics, 6, kind::any_handle, set_ref<1>, 0, {}, nullptr, also_closing},
      {"unref", basics, 12, kind::any_handle, set_ref<0>, 0, {}, nullptr, also_closing},
      {"close", basics, 18, kind::any_handle, close_handle},
      {"phase", phases, 5, kind::loop, open_phase, 'h', {"idle", "prepare", "check"}},
      {"phase_start", phases, 8, kind::phase, set_phase<true>},
      {"phase_stop", phases, 10, kind::phase, set_phase<false>, 0, {}, nullptr, also_closing},
      {"wakeup", wakeups, 6, kind::loop, open_wakeup, 'h'},
      {"wake", wakeups, 20, kind::wakeup, wake<false>, 0, {}, nullptr, Stages::open, true},
      {"wake_from_thread", wakeups, 1, kind::wakeup, wake<true>},
  };
}

}  // namespace native::generated
