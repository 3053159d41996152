#include "vocabulary.hpp"

#include <algorithm>
#include <stdexcept>

namespace native::generated {
namespace {

using namespace group;

constexpr Groups turns = control | phases;

// Their digests are those of one release of libuv, so every family is a quirk.
constexpr CaseHeader about(const char* claim, const char* rules, const char* needs) {
  return {.claim = claim, .rules = rules, .needs = needs, .tier = quirk};
}

constexpr Family all_families[] = {
    {"timers", basics, 0,
     about("Random calls on timers, references, checking and closing give libuv's trace.",
           "LOOP-7 LOOP-11 CLOSE-1", "")},
    {"run-modes", control, 0,
     about("Random single turns and stop requests give libuv's trace.", "LOOP-2 LOOP-12",
           "control")},
    {"phases", phases, control,
     about("Random calls on idle, prepare and check handles give libuv's trace.", "LOOP-6 LOOP-8",
           "control phases")},
    {"clock", clock, control,
     about("Timers of random lengths, among random stalls, give libuv's trace.", "LOOP-10 LOOP-11",
           "posix control")},
    {"timeouts", clock, turns | wakeups,
     about("The poll time-out is libuv's after random calls and stalls.", "LOOP-8 LOOP-9",
           "posix control phases wakeups")},
    {"wakeups", wakeups, 0,
     about("Random calls on wake-ups give libuv's trace.", "POLL-5", "wakeups")},
    {"work", work, wakeups,
     about("Work that finishes at random points gives libuv's trace.", "POOL-3 POOL-4",
           "work wakeups")},
    {"jobs", work | jobs, turns | wakeups,
     about("Jobs that are cancelled at random points give libuv's trace.", "POOL-5",
           "work jobs wakeups control phases")},
    {"pairs", streams | pairs, 0,
     about("Random calls on stream pairs give libuv's trace.", "NET-4 CLOSE-3",
           "linux-sockets streams stream-pair")},
    {"unix-sockets", streams | paths, control,
     about("Random calls on Unix-domain sockets and their peers give libuv's trace.",
           "NET-3 NET-4 LOOP-5", "linux-sockets streams unix-sockets control")},
    {"backpressure", streams | backpressure | paths, turns,
     about("Random writes to peers that stop reading give libuv's trace.", "NET-6 NET-7 CLOSE-3",
           "linux-sockets streams unix-sockets control phases")},
    {"pipes", streams | adoption | backpressure, turns,
     about("Random calls on adopted pipes and sockets give libuv's trace.", "NET-4 NET-6",
           "linux-sockets streams descriptors control phases")},
    {"tcp", streams | tcp, control,
     about("Random calls on TCP sockets whose peers close and reset give libuv's trace.",
           "NET-3 NET-4 CLOSE-3", "linux-sockets streams control")},
    {"tcp-sockets", streams | tcp_sockets, tcp | turns,
     about("Random calls on sockets that are bound first give libuv's trace.", "NET-2 CLOSE-3",
           "linux-sockets streams tcp-sockets control phases")},
    {"udp", udp, control,
     about("Random calls on datagram sockets give libuv's trace.", "UDP-2",
           "linux-sockets udp control")},
    {"watchers", watchers, turns,
     about("Random calls on watched descriptors give libuv's trace.", "POLL-6",
           "linux-sockets descriptors control phases")},
    {"hangups", watchers | hangups, turns,
     about("Watched descriptors that hang up and fail give libuv's trace.", "POLL-6",
           "linux-sockets descriptors control phases")},
    {"signals", signals, control | wakeups,
     about("Random signals and watchers give libuv's trace.", "SIG-1 POLL-3",
           "posix signals control wakeups")},
    {"children", children, signals | streams | control,
     about("Children that end at random points give libuv's trace.", "CHILD-2",
           "posix processes signals streams control")},
    {"stalls", clock, turns | wakeups | work | jobs | streams | pairs | udp | watchers | signals,
     about("Stalls in callbacks of every kind leave the loop's time and timers as libuv's.",
           "LOOP-10 LOOP-11",
           "linux-sockets control phases wakeups work jobs streams stream-pair udp descriptors "
           "signals")},
    {"mixed", 0,
     turns | wakeups | work | jobs | streams | backpressure | paths | tcp | udp | signals,
     about("Random calls on handles of every kind at once give libuv's trace.", "LOOP-1 LOOP-7",
           "linux-sockets control phases wakeups work jobs streams unix-sockets udp signals")},
};

}  // namespace

std::span<const Family> families() { return all_families; }

const Family& family_named(std::string_view name) {
  const Family* found = std::ranges::find(all_families, name, &Family::name);
  if (found != std::end(all_families)) return *found;
  throw std::invalid_argument("there is no family of programs '" + std::string(name) + "'");
}

bool uses_network(const Family& family) {
  return family.has(tcp) || family.has(udp) || family.has(hangups);
}

const std::vector<Verb>& verbs() {
  static const std::vector<Verb> all = [] {
    std::vector<Verb> joined;
    for (const auto& part : {loop_verbs(), timer_verbs(), pool_verbs(), system_verbs()}) {
      joined.insert(joined.end(), part.begin(), part.end());
    }
    return joined;
  }();
  return all;
}

const Verb& verb_named(std::string_view name) {
  const auto found = std::ranges::find(verbs(), name, &Verb::name);
  if (found != verbs().end()) return *found;
  throw std::invalid_argument("there is no call '" + std::string(name) + "'");
}

}  // namespace native::generated
