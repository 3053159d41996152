// The fixed set of generated programs: one case for each family.
#include <iterator>
#include <sstream>

#include "generated/fixed_set.hpp"
#include "generated/session.hpp"
#include "generated/text.hpp"
#include "support/case.hpp"

namespace native {
namespace {

using generated::Family;
using generated::Session;

std::vector<std::string> recorded_digests(const Family& family) {
  std::vector<std::string> digests;
  for (const std::string_view line : generated::recorded_lines()) {
    if (line.substr(0, line.find(' ')) != family.name) continue;
    std::istringstream words{std::string(line)};
    digests.insert(digests.end(), ++std::istream_iterator<std::string>(words), {});
  }
  return digests;
}

class FamilyCase : public Case {
 public:
  FamilyCase(const lc_adapter& adapter, const Family& family) : Case(adapter), family_(family) {}

  void body() override {
    const std::vector<std::string> digests = recorded_digests(family_);
    Session session(api);
    PRECONDITION(session.suits(family_));
    for (uint64_t index = 0; index < digests.size(); ++index) {
      const auto play = [&] { return session.generate(family_, {.seed = 0, .index = index}); };
      const std::string played = play();
      if (generated::digest(played) == digests[index]) continue;
      // A difference that does not repeat may be the network's: a late packet, or a stranger's.
      const bool is_stray = uses_network(family_) && generated::digest(play()) == digests[index];
      PRECONDITION(!is_stray);
      FAIL() << "Program " << index << " does not give libuv's trace. Its trace here:\n" << played;
    }
  }

 private:
  const Family& family_;
};

const bool families_added = [] {
  for (const Family& family : generated::families()) {
    if (!generated::is_built(family) || recorded_digests(family).empty()) continue;
    add_case({"generated", family.name, __FILE__, __LINE__,
              [&family](const lc_adapter& adapter) { return new FamilyCase(adapter, family); },
              family.header});
  }
  return true;
}();

}  // namespace

void Case::replay(std::string_view expected) {
  const std::string text = generated::tidied(expected);
  Session session(api);
  PRECONDITION(session.suits(generated::WrittenScript(text).family()));
  EXPECT_EQ(session.replay(text), text);
}

}  // namespace native
