#include "session.hpp"

#include <cinttypes>
#include <cstdio>

#include "support/frozen_clock.hpp"
#include "support/properties.hpp"
#include "support/system.hpp"
#include "support/watchdog.hpp"
#include "text.hpp"

namespace native::generated {
namespace {

// A loop may read one clock for its time and another, or a timer of the kernel, for its timers.
bool follows_frozen_clock(const lc_adapter& adapter) {
  freeze_clock(uint64_t{1} << 32);
  bool follows = false;
  {
    Loop loop(adapter);
    const uint64_t start_ms = loop.now();
    loop.after(an_hour_ms, [&] { follows = loop.now() == start_ms + an_hour_ms; });
    advance_clock(an_hour_ms * us_per_ms);
    for (int turn = 0; turn < 3; ++turn) loop.run_nowait();
  }
  thaw_clock();
  return follows;
}

}  // namespace

// FNV-1a, folded.
std::string digest(std::string_view trace) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : trace) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  std::array<char, 9> digits{};
  std::snprintf(digits.data(), digits.size(), "%08" PRIx32,
                static_cast<uint32_t>(hash ^ hash >> 32));
  return digits.data();
}

bool Session::suits(const Family& family) {
  return system_suits(family) && (!family.has(group::clock) || follows_frozen_clock(helper_.api));
}

// Another loop has events pending from before the program's loops are made until they are gone.
std::string Session::play(const Family& family, Script& script, bool proves_sleep) {
  note_progress();
  Bystanders bystanders(helper_);
  std::string trace = Player(family, script, helper_).play(proves_sleep);
  const ShownTrace shown(trace);
  bystanders.expect_served();
  return trace;
}

// A library may keep a descriptor from the first use of some facility, but not from every use.
template <class Play>
std::string Session::without_leak(Play play) {
  const int at_first = count_open_descriptors();
  std::string trace = play();
  const int after_one = count_open_descriptors();
  if (after_one <= at_first) return trace;
  play();
  const ShownTrace shown(trace);
  if (count_open_descriptors() > after_one) abandon("A descriptor is left open.");
  return trace;
}

std::string Session::generate(const Family& family, ProgramId id) {
  return without_leak([&] {
    RandomScript script(family, id);
    // A real sleep takes longer than the rest of a program, so mostly the loop's word is taken.
    return play(family, script, id.index % 8 == 0);
  });
}

std::string Session::replay(std::string_view text) {
  WrittenScript script(text);
  return without_leak([&] { return play(script.family(), script, true); });
}

}  // namespace native::generated
