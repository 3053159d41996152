// Timers and time. On the real clock a timer is either due at once or never. The families that
// freeze the clock have timers of every length, and move time by stalls.
#include <algorithm>
#include <limits>

#include "player.hpp"
#include "support/frozen_clock.hpp"

namespace native::generated {
namespace {

constexpr uint64_t endless = std::numeric_limits<uint64_t>::max();
// Many stalls of this length still leave a time in nanoseconds within 63 bits.
constexpr uint64_t longest_stall_ms = uint64_t{1} << 34;

// The time that a timer's deadline counts from, as far as the model can know it.
uint64_t model_time_ms(Loop& loop) { return frozen_time_us() != 0 ? loop.cached_now() : 0; }

struct Timer : Object {
  bool is_due() const override { return deadline_ms <= model_time_ms(home->loop); }

  void start(uint64_t timeout_ms) {
    const uint64_t now_ms = model_time_ms(home->loop);
    deadline_ms = now_ms + std::min(timeout_ms, endless - now_ms);
    home->loop.start(handle, timeout_ms);
  }

  uint64_t deadline_ms = endless;
  bool firing = false;
};

uint64_t now_or_never_ms(Random& random) {
  if (random.percent(75)) return 0;
  return one_of<an_hour_ms, an_hour_ms, uint64_t{1} << 32, uint64_t{1} << 63, endless>(random);
}

// Mostly short, so that deadlines meet; or beside a power of two, where a timer wheel has its
// seams.
uint64_t any_span_ms(Random& random) {
  if (random.percent(65)) return one_of<1, 1, 2, 2, 3, 4, 5, 10>(random);
  const uint64_t power = uint64_t{2} << random.below(33);
  return random.percent(50) ? power - 1 + random.below(3) : random.below(power);
}

uint64_t any_stall_us(Random& random) {
  return random.percent(25) ? one_of<1, 400, 999, 1500>(random) : any_span_ms(random) * us_per_ms;
}

bool depends_on_speed(const Call& call) {
  return frozen_time_us() == 0 && call.step.number > 0 && call.step.number < an_hour_ms;
}

// The families for the simplest adapters do not ask what adapter.h leaves open: what starting a
// closing timer does, and whether timers that wait for their place in this pass keep a loop alive.
bool is_plain(const Call& call) { return !call.player.family.has(group::control); }

Outcome alive(Call& call) {
  bool in_pass = false;
  bool any_due = false;
  for (const Timer* timer : call.player.all<Timer>(kind::timer)) {
    if (timer->home != &call.home) continue;
    in_pass = in_pass || timer->firing;
    any_due = any_due || (timer->is_open() && timer->is_due());
  }
  if (is_plain(call) && in_pass && any_due) return declined;
  return call.loop.alive() ? "yes" : "no";
}

Outcome open_timer(Call& call) {
  if (depends_on_speed(call)) return declined;
  auto& timer = call.add<Timer>(kind::timer);
  timer.handle = call.loop.timer([&player = call.player, &timer] {
    timer.deadline_ms = endless;
    timer.firing = true;
    player.event(timer, "timeout");
    timer.firing = false;
  });
  if (call.step.verb->number != nullptr) timer.start(call.step.number);
  return done;
}

Outcome start_timer(Call& call) {
  if (depends_on_speed(call) || (is_plain(call) && !call.object->is_open())) return declined;
  call.target<Timer>().start(call.step.number);
  return done;
}

Outcome stop_timer(Call& call) {
  call.target<Timer>().deadline_ms = endless;
  call.loop.stop(call.object->handle);
  return done;
}

Outcome now(Call& call) {
  const uint64_t age_ms = call.loop.now() - call.home.created_ms;
  return frozen_time_us() != 0 ? std::to_string(age_ms) : done;
}

Outcome cached_now(Call& call) {
  return std::to_string(call.loop.cached_now() - call.home.created_ms);
}

Outcome stall(Call& call) {
  if (call.step.number > longest_stall_ms * us_per_ms) return declined;
  advance_clock(call.step.number);
  return done;
}

Outcome stall_for(Call& call) {
  const uint64_t deadline_ms = call.target<Timer>().deadline_ms;
  const uint64_t now_us = frozen_time_us();
  const uint64_t now_ms = now_us / us_per_ms;
  if (deadline_ms <= now_ms || deadline_ms - now_ms > longest_stall_ms) return declined;
  advance_clock(deadline_ms * us_per_ms - now_us - (call.word() == "almost_due" ? 1 : 0));
  return done;
}

}  // namespace

std::vector<Verb> timer_verbs() {
  using group::basics;
  using group::clock;
  constexpr Stages also_closing = Stages::open_or_closing;
  return {
      {"timer", basics, 2, kind::loop, open_timer, 'h'},
      {"after", basics, 14, kind::loop, open_timer, 'h', {}, now_or_never_ms, Stages::open, true},
      {"timer_start",
       basics,
       24,
       kind::timer,
       start_timer,
       0,
       {},
       now_or_never_ms,
       also_closing,
       true},
      {"timer_stop", basics, 14, kind::timer, stop_timer, 0, {}, nullptr, also_closing},
      {"alive", basics, 20, kind::loop, alive},
      {"now", basics, 4, kind::loop, now},
      {"after_ms", clock, 12, kind::loop, open_timer, 'h', {}, any_span_ms, Stages::open, true},
      {"timer_start_ms",
       clock,
       10,
       kind::timer,
       start_timer,
       0,
       {},
       any_span_ms,
       also_closing,
       true},
      {"cached_now", clock, 6, kind::loop, cached_now},
      {"stall_us", clock, 14, kind::nothing, stall, 0, {}, any_stall_us},
      {"stall_until", clock, 6, kind::timer, stall_for, 0, {"due", "almost_due"}},
  };
}

}  // namespace native::generated
