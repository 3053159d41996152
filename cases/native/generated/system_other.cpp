#include "vocabulary.hpp"

namespace native::generated {

std::vector<Verb> system_verbs() { return {}; }

// The rest drive Linux's sockets, children and signals, or stand in for its C library's clock.
bool is_built(const Family& family) {
  using namespace group;
  return ((family.focus | family.others) & ~(basics | control | phases | wakeups | work | jobs)) ==
         0;
}

bool system_suits(const Family& /*family*/) { return true; }

}  // namespace native::generated
