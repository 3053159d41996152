#include "random_script.hpp"

#include <algorithm>

namespace native::generated {
namespace {

uint64_t mixed_seed(const Family& family, ProgramId id) {
  uint64_t seed = Random(id.seed).next();
  for (const char letter : std::string_view(family.name)) {
    seed = Random(seed + static_cast<unsigned char>(letter)).next();
  }
  return Random(seed + id.index).next();
}

bool opens(const Verb& verb) { return verb.target == kind::loop && verb.names != 0; }

// Calls that often come next on the same handle. By chance alone, few programs would get so far.
constexpr std::pair<std::string_view, std::string_view> sequels[] = {
    {"wakeup", "wake"},          {"tcp_listen", "peer_connects"}, {"path_listen", "peer_connects"},
    {"listen", "peer_connects"}, {"tcp_bind", "connect"},         {"peer_writes", "read_start"},
    {"peer_ends", "read_start"}, {"peer_ends", "write"},          {"read_start", "peer_writes"},
    {"fill_buffer", "write"},    {"write_bulk", "write"},         {"write_bulk", "shutdown"},
    {"udp", "udp_connect"},      {"udp", "receive_start"},        {"peer_sends", "receive_start"},
    {"watcher", "watch"},        {"tcp_watcher", "watch_for"},    {"watch_signal", "raise"},
    {"spawn", "output"},         {"output", "read_start"},
};

}  // namespace

// Each program leaves out some verbs and favours others, which reaches states that an even mixture
// would seldom stay in.
RandomScript::RandomScript(const Family& family, ProgramId id)
    : family_(family),
      random_(mixed_seed(family, id)),
      fuel_(one_of<20, 40, 60, 90>(random_)),
      eagerness_(one_of<30, 50, 50, 70>(random_)),
      observes_(random_.percent(25)) {
  for (const Verb& verb : verbs()) {
    if (!family.has(verb.groups)) continue;
    const uint64_t favour = opens(verb) ? one_of<1, 1, 3>(random_) : one_of<0, 1, 1, 1, 4>(random_);
    const uint64_t focus = (verb.groups & family.focus) != 0 ? 6 : 1;
    choices_.push_back({.verb = &verb, .weight = verb.weight * favour * focus});
  }
}

template <class Fits>
const Verb* RandomScript::choose_verb(Fits fits) {
  uint64_t total = 0;
  for (const Choice& choice : choices_) total += fits(*choice.verb) ? choice.weight : 0;
  if (total == 0) return nullptr;
  uint64_t point = random_.below(total);
  for (const Choice& choice : choices_) {
    if (!fits(*choice.verb)) continue;
    if (point < choice.weight) return choice.verb;
    point -= choice.weight;
  }
  return nullptr;
}

Step RandomScript::fill(const Verb& verb, int target) {
  Step step = {.verb = &verb, .target = target, .name = verb.names != 0 ? last_name_ + 1 : 0};
  if (!verb.words.empty()) step.word = random_.below(verb.words.size());
  if (verb.number != nullptr) step.number = verb.number(random_);
  return step;
}

void RandomScript::repeat(Player& player, Step step, uint64_t times) {
  for (; times > 0; --times) {
    if (step.verb->names != 0) step.name = last_name_ + 1;
    if (!player.attempt(step)) return;
    last_name_ = std::max(last_name_, step.name);
    if (step.verb->number != nullptr && random_.percent(50)) {
      step.number = step.verb->number(random_);
    }
  }
}

// It shows a wrong state before a later call mends it. Asking may itself make a loop catch up on
// what it has put off, so most programs do not.
void RandomScript::observe(Player& player) {
  static const Verb* const questions[] = {&verb_named("cached_now"), &verb_named("alive"),
                                          &verb_named("poll_timeout")};
  if (!observes_) return;
  for (const Verb* question : questions) player.attempt({.verb = question, .target = 1});
}

// Most handles must live long enough to be used, and most calls go to those that are open.
bool RandomScript::is_worth_trying(const Player& player, const Step& step) {
  if ((step.verb->target & kind::any_handle) == 0) return true;
  const auto found = player.objects.find(step.target);
  if (found == player.objects.end()) return false;
  const Object& target = *found->second;
  if (!target.is_open()) return random_.percent(30);
  return step.verb->name != "close" || target.kind == kind::timer || random_.percent(60);
}

void RandomScript::follow_up(Player& player, const Step& step) {
  const int handle = step.verb->names == 'h' ? step.name : step.target;
  for (const auto& [first, second] : sequels) {
    if (first != step.verb->name || !random_.percent(40)) continue;
    repeat(player, fill(verb_named(second), handle), 1);
  }
}

void RandomScript::make_call(Player& player, bool must_open) {
  if (fuel_ == 0) return;
  --fuel_;
  for (int tries = 0; tries < 12; ++tries) {
    const Kinds focused = !must_open && random_.percent(55) ? player.kind_of(focus_) : 0;
    const Groups wanted = must_open && tries < 6 && random_.percent(70) ? family_.focus : ~Groups{};
    const Verb* verb = choose_verb([&](const Verb& each) {
      if ((each.groups & wanted) == 0) return false;
      return must_open ? opens(each) : focused == 0 || (each.target & focused) != 0;
    });
    if (verb == nullptr) continue;
    const std::vector<int> targets = player.targets_of(*verb);
    if (targets.empty()) continue;
    const Step step = fill(*verb, focused != 0 ? focus_ : targets[random_.below(targets.size())]);
    if (!is_worth_trying(player, step) || !player.attempt(step)) continue;

    last_name_ = std::max(last_name_, step.name);
    const bool has_handle = (verb->target & kind::any_handle) != 0;
    if (has_handle) focus_ = step.target;
    if (verb->names == 'h') focus_ = step.name;
    if (random_.percent(10)) repeat(player, step, one_of<1, 1, 2, 3>(random_));
    if (verb->bursts && random_.percent(2)) repeat(player, step, one_of<9, 31, 32, 36>(random_));
    follow_up(player, step);
    observe(player);
    if (has_handle && verb->bursts && habit_left_ == 0 && random_.percent(6)) {
      habit_ = step;
      habit_left_ = one_of<2, 3, 11, 35>(random_);
    }
    return;
  }
}

void RandomScript::run_a_loop(Player& player) {
  constexpr std::string_view modes[] = {"run", "run", "run_once", "run_nowait"};
  const Verb& verb = verb_named(family_.has(group::control) ? modes[random_.below(4)] : "run");
  const std::vector<int> loops = player.targets_of(verb);
  player.attempt({.verb = &verb, .target = loops[random_.below(loops.size())]});
}

void RandomScript::close_everything(Player& player) {
  const Verb& close = verb_named("close");
  for (std::vector<int> open = player.targets_of(close); !open.empty();) {
    std::swap(open[random_.below(open.size())], open.back());
    player.attempt({.verb = &close, .target = open.back()});
    open.pop_back();
  }
}

void RandomScript::start(Player& player) {
  if (random_.percent(20)) player.attempt({.verb = &verb_named("create_loop2")});
  // The check callback shows where each turn's poll ends.
  const Verb& check = verb_named("check");
  for (const int loop : player.targets_of(check)) {
    if (random_.percent(90)) player.attempt({.verb = &check, .target = loop});
  }
  for (uint64_t count = one_of<1, 2, 3, 5>(random_); count > 0; --count) make_call(player, true);
  // Most connections are then made before the calls on them begin.
  if (family_.has(group::streams) && random_.percent(60)) run_a_loop(player);
  for (int round = 0; round < 10 && fuel_ > 0; ++round) {
    for (uint64_t count = random_.below(7); count > 0; --count) make_call(player, false);
    run_a_loop(player);
  }
  if (random_.percent(40)) close_everything(player);
  const Verb& run = verb_named("run");
  for (const int loop : player.targets_of(run)) player.attempt({.verb = &run, .target = loop});
}

void RandomScript::answer(Player& player, const std::string& /*event*/, int subject) {
  if (subject != 0) focus_ = subject;
  // A call counts as progress, so a run that repeats itself would never be ended.
  if (fuel_ > 0) observe(player);
  if (habit_left_ > 0 && subject == habit_.target) {
    --habit_left_;
    repeat(player, habit_, 1);
    if (random_.percent(85)) return;
  }
  const uint64_t first_chance = subject != 0 ? eagerness_ + 15 : eagerness_ - 10;
  for (bool more = random_.percent(first_chance); more; more = random_.percent(eagerness_)) {
    make_call(player, false);
  }
}

}  // namespace native::generated
