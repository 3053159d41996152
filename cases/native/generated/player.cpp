#include "player.hpp"

#include <algorithm>

#include "support/frozen_clock.hpp"
#include "support/system.hpp"
#include "support/watchdog.hpp"
#include "text.hpp"

namespace native::generated {
namespace {

constexpr size_t longest_trace = size_t{1} << 19;
constexpr int most_repeats = 6;
// Just short of where a count of milliseconds outgrows 32 bits.
constexpr uint64_t frozen_start_ms = (uint64_t{1} << 32) - 8;
constexpr Kinds without_descriptor = kind::timer | kind::phase;

bool applies(const Verb& verb, const Object& object) {
  if ((verb.target & object.kind) == 0) return false;
  if (verb.stages == Stages::any || object.is_open()) return true;
  return verb.stages == Stages::open_or_closing && object.handle != nullptr &&
         !object.handle->closed;
}

bool is_live(const Object& object) { return object.handle == nullptr || object.is_open(); }

}  // namespace

std::string status_text(int64_t count_or_status) {
  if (count_or_status > 0) return std::to_string(count_or_status);
  return std::string(loopcheck::status_name(static_cast<lc_status>(count_or_status)));
}

PlayedLoop::PlayedLoop(const lc_adapter& adapter, int number)
    : loop(adapter), label("loop" + std::to_string(number)), created_ms(loop.now()) {}

Player::Player(const Family& played, Script& script, Loop& helper)
    : family(played), helper_loop(helper), script_(script) {}

std::string Player::play(bool proves_sleep) {
  const ShownTrace shown(trace_);
  write_line(std::string(family_prefix) + family.name);
  if (family.has(group::clock)) freeze_clock(frozen_start_ms);
  create_loop(0);
  loops_[0]->loop.proves_sleep = proves_sleep;
  script_.start(*this);
  for (const auto& [name, object] : objects) object->quieten();
  if (loops_[1]) destroy_loop(1);
  loops_[0]->loop.proves_pool = objects.contains(0);
  destroy_loop(0);
  thaw_clock();
  return trace_;
}

void Player::create_loop(size_t index) {
  loops_[index] = std::make_unique<PlayedLoop>(helper_loop.api, static_cast<int>(index) + 1);
  PlayedLoop& home = *loops_[index];
  home.loop.proves_sleep = false;
  home.guard = home.loop.unref(home.loop.timer([this, &home] {
    home.guard_started = false;
    ++home.repeats;
    end_run_if_stuck(home);
    guard_poll(home);
  }));
}

// What its objects own, such as a watched descriptor, must outlast their handles.
void Player::destroy_loop(size_t index) {
  std::vector<std::unique_ptr<Object>> its_own;
  for (auto place = objects.begin(); place != objects.end();) {
    if (place->second->home != loops_[index].get()) {
      ++place;
      continue;
    }
    place->second->quieten();
    its_own.push_back(std::move(place->second));
    place = objects.erase(place);
  }
  loops_[index].reset();
}

bool Player::create_second_loop() {
  if (loops_[1]) return false;
  create_loop(1);
  return true;
}

bool Player::destroy_second_loop() {
  const auto is_its_job = [&](const Object* job) { return job->home == loops_[1].get(); };
  if (!loops_[1] || loops_[1]->running || std::ranges::any_of(all<Object>(kind::job), is_its_job)) {
    return false;
  }
  destroy_loop(1);
  return true;
}

void Player::write_line(std::string_view text) {
  if (trace_.size() > longest_trace) {
    trace_.resize(trace_.rfind('\n', longest_trace / 128) + 1);
    abandon("The loop runs on and on.");
  }
  trace_.append(depth_ * indent_width, ' ').append(text).push_back('\n');
}

std::vector<int> Player::targets_of(const Verb& verb) const {
  if (verb.target == kind::nothing) return {0};
  if (verb.target == kind::loop) return loops_[1] ? std::vector{1, 2} : std::vector{1};
  std::vector<int> names;
  for (const auto& [name, object] : objects) {
    if (applies(verb, *object)) names.push_back(name);
  }
  return names;
}

Kinds Player::kind_of(int name) const {
  const auto found = objects.find(name);
  return found != objects.end() ? found->second->kind : kind::nothing;
}

bool Player::attempt(const Step& step) {
  const Verb& verb = *step.verb;
  if (!family.has(verb.groups) || (verb.names != 0 && objects.contains(step.name))) return false;
  Object* object = nullptr;
  PlayedLoop* home = loops_[verb.target == kind::loop && step.target == 2 ? 1 : 0].get();
  if ((verb.target & ~kind::loop) != 0) {
    const auto found = objects.find(step.target);
    if (found == objects.end() || !applies(verb, *found->second)) return false;
    object = found->second.get();
    home = object->home;
  }
  if (home == nullptr) return false;

  // The line comes first, for the call may crash, or run callbacks.
  const size_t line_start = trace_.size();
  write_line(step_text(step));
  Call call = {.player = *this, .step = step, .home = *home, .loop = home->loop, .object = object};
  const Kinds target_kind = object != nullptr ? object->kind : kind::nothing;
  ++depth_;
  const Outcome outcome = verb.perform(call);
  --depth_;
  if (!outcome) {
    trace_.resize(line_start);
    return false;
  }
  if (!outcome->empty()) trace_.insert(trace_.size() - 1, std::string(result_mark) + *outcome);
  home->repeats = 0;
  const Kinds touched = target_kind | kind_of(step.name);
  if ((touched & ~without_descriptor) != 0) home->changed_turn = home->loop.turns;
  return true;
}

void Player::event(PlayedLoop& home, const std::string& what, Recurs recurs) {
  dispatch(home, home.label + ' ' + what, {}, 0, recurs);
}

void Player::event(Object& subject, const std::string& what, const std::string& result,
                   Recurs recurs) {
  PlayedLoop& home = *subject.home;
  if ((subject.kind & without_descriptor) == 0) home.changed_turn = home.loop.turns;
  dispatch(home, subject.label() + ' ' + what, result, subject.name, recurs);
}

void Player::dispatch(PlayedLoop& home, const std::string& event, const std::string& result,
                      int subject, Recurs recurs) {
  const std::string line = std::string(event_prefix) + event;
  write_line(result.empty() ? line : line + std::string(result_mark) + result);
  home.repeats = recurs == Recurs::yes ? home.repeats + 1 : 0;
  ++depth_;
  script_.answer(*this, line, subject);
  --depth_;
  end_run_if_stuck(home);
  guard_poll(home);
}

Completion Player::completion(const Call& call, Object& subject, const char* what) {
  return [this, &subject, text = std::string(what) + " r" + std::to_string(call.step.name)](
             lc_status status) { event(subject, text, status_text(status)); };
}

Action Player::on_close(Object& subject) {
  return [this, &subject] { event(subject, "closed"); };
}

// libuv must close the handle that it refused, which holds the loop for a turn. This makes that so
// for every loop.
void Player::refused(Loop& loop) { loop.close(loop.timer()); }

void Player::run(PlayedLoop& home, void (Loop::*mode)()) {
  expect_embedder_wakes(home);
  home.running = true;
  home.repeats = 0;
  guard_poll(home);
  (home.loop.*mode)();
  stop_guard(home);
  home.running = false;
  home.stop_requested = false;
}

bool Player::has_due_callback(PlayedLoop& home) const {
  return home.check_mode == LC_CHECK_BUSY || std::ranges::any_of(objects, [&](const auto& entry) {
           const Object& object = *entry.second;
           if (object.home != &home) return false;
           return is_live(object) ? object.is_due() : !object.handle->closed;
         });
}

void Player::guard_poll(PlayedLoop& home) {
  if (home.stop_requested || has_due_callback(home) || !home.loop.alive()) {
    stop_guard(home);
  } else if (!std::exchange(home.guard_started, true)) {
    home.loop.start(home.guard, 0);
  }
}

void Player::stop_guard(PlayedLoop& home) {
  if (std::exchange(home.guard_started, false)) home.loop.stop(home.guard);
}

void Player::expect_embedder_wakes(PlayedLoop& home) const {
  const auto* embedding = loopcheck::extension<lc_embedding>(home.loop.api);
  if (embedding == nullptr || !has_due_callback(home)) return;
  const int descriptor = embedding->descriptor(home.loop.raw);
  if (descriptor < 0 || embedding->timeout(home.loop.raw) == 0 || is_readable(descriptor)) return;
  abandon("An embedder would sleep, although a callback is due.");
}

void Player::end_run_if_stuck(PlayedLoop& home) {
  if (home.repeats < most_repeats) return;
  home.repeats = 0;
  if (family.has(group::control)) {
    write_line("(stop)");
    home.stop_requested = true;
    home.loop.stop_loop();
    return;
  }
  write_line("(release every handle)");
  if (home.check_mode == LC_CHECK_BUSY) {
    home.check_mode = LC_CHECK_PASSIVE;
    home.loop.check(LC_CHECK_PASSIVE, [this, &home] { event(home, "check", Recurs::yes); });
  }
  for (const auto& [name, object] : objects) {
    if (object->home != &home) continue;
    if (object->is_open()) home.loop.unref(object->handle);
    object->let_go();
  }
}

// The kernel may report a source once more after it has ceased to matter, so the one that has just
// given way cannot return at once.
bool Player::can_claim(const PlayedLoop& home, int source) const {
  if (home.ready_source == source) return true;
  const auto released = home.released_turns.find(source);
  if (released != home.released_turns.end() && home.loop.turns < released->second + 2) return false;
  return std::ranges::none_of(objects, [&](const auto& entry) {
    const Object& object = *entry.second;
    return object.home == &home && is_live(object) && object.may_be_ready();
  });
}

bool Player::claim(PlayedLoop& home, int source) const {
  if (!can_claim(home, source)) return false;
  if (home.ready_source != source) home.released_turns[home.ready_source] = home.loop.turns;
  home.ready_source = source;
  return true;
}

}  // namespace native::generated
