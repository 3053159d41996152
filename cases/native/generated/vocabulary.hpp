// The calls that a generated program is made of, and the families that group them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/header.hpp"

namespace native::generated {

// SplitMix64. The standard distributions differ between libraries, and programs must not.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t next() {
    uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }
  uint64_t below(uint64_t bound) { return next() % bound; }
  bool percent(uint64_t chance) { return below(100) < chance; }

 private:
  uint64_t state_;
};

template <uint64_t... Values>
uint64_t one_of(Random& random) {
  return std::array{Values...}[random.below(sizeof...(Values))];
}

// Sets of verbs that a family takes or leaves together.
using Groups = uint32_t;
namespace group {
inline constexpr Groups basics = 1U << 0;
inline constexpr Groups control = 1U << 1;
inline constexpr Groups phases = 1U << 2;
inline constexpr Groups clock = 1U << 3;
inline constexpr Groups wakeups = 1U << 4;
inline constexpr Groups work = 1U << 5;
inline constexpr Groups jobs = 1U << 6;
inline constexpr Groups streams = 1U << 7;
inline constexpr Groups backpressure = 1U << 8;
inline constexpr Groups pairs = 1U << 9;
inline constexpr Groups paths = 1U << 10;
inline constexpr Groups adoption = 1U << 11;
inline constexpr Groups tcp = 1U << 12;
inline constexpr Groups tcp_sockets = 1U << 13;
inline constexpr Groups udp = 1U << 14;
inline constexpr Groups watchers = 1U << 15;
inline constexpr Groups hangups = 1U << 16;
inline constexpr Groups signals = 1U << 17;
inline constexpr Groups children = 1U << 18;
}  // namespace group

// What a verb can be applied to.
using Kinds = uint32_t;
namespace kind {
inline constexpr Kinds nothing = 0;
inline constexpr Kinds loop = 1U << 0;
inline constexpr Kinds job = 1U << 1;
inline constexpr Kinds timer = 1U << 2;
inline constexpr Kinds phase = 1U << 3;
inline constexpr Kinds wakeup = 1U << 4;
inline constexpr Kinds stream = 1U << 5;
inline constexpr Kinds listener = 1U << 6;
inline constexpr Kinds udp = 1U << 7;
inline constexpr Kinds watcher = 1U << 8;
inline constexpr Kinds signal = 1U << 9;
inline constexpr Kinds child = 1U << 10;
inline constexpr Kinds any_handle = ~(loop | job);
}  // namespace kind

// The states of a handle in which a verb applies.
enum class Stages : uint8_t { open, open_or_closing, any };

struct Call;

// What the call returned, as the trace shows it. `declined` means that it could not be made here,
// because it would break adapter.h or let the trace depend on the system; it then had no effect.
using Outcome = std::optional<std::string>;
inline constexpr std::nullopt_t declined = std::nullopt;
inline constexpr const char* done = "";

// A call is written as the verb and those of its target, new name, word and number that it has.
struct Verb {
  std::string_view name;
  Groups groups;  // A family needs all of them.
  unsigned weight;
  Kinds target;
  Outcome (*perform)(Call&);
  char names = 0;  // 'h' if it makes a handle, and 'r' for a request.
  std::vector<std::string_view> words;
  uint64_t (*number)(Random&) = nullptr;
  Stages stages = Stages::open;
  bool bursts = false;  // Whether dozens in a row are of interest.
};

struct Step {
  const Verb* verb;
  int target = 0;
  int name = 0;
  size_t word = 0;
  uint64_t number = 0;
};

struct Family {
  const char* name;
  Groups focus;  // Most calls come from these.
  Groups others;
  CaseHeader header;

  bool has(Groups wanted) const { return ((focus | others | group::basics) & wanted) == wanted; }
};

std::span<const Family> families();
const Family& family_named(std::string_view name);

const std::vector<Verb>& verbs();
const Verb& verb_named(std::string_view name);

std::vector<Verb> loop_verbs();
std::vector<Verb> timer_verbs();
std::vector<Verb> pool_verbs();
// These exist only on Linux.
std::vector<Verb> connection_verbs();
std::vector<Verb> stream_verbs();
std::vector<Verb> udp_verbs();
std::vector<Verb> watcher_verbs();
std::vector<Verb> process_verbs();

// What only one system can do.
std::vector<Verb> system_verbs();
bool is_built(const Family& family);
bool system_suits(const Family& family);
// Whether a difference may come from a packet that the system delivered late.
bool uses_network(const Family& family);

}  // namespace native::generated
