// Plays many programs in one process, and checks what they could leave behind in it.
#pragma once

#include "random_script.hpp"

namespace native::generated {

// Of a trace, as eight hexadecimal digits.
std::string digest(std::string_view trace);

class Session {
 public:
  explicit Session(const lc_adapter& adapter) : helper_(adapter) {}

  // Whether the system and the loop give the family's programs what they assume.
  bool suits(const Family& family);

  // Each returns the trace.
  std::string generate(const Family& family, ProgramId id);
  std::string replay(std::string_view text);

 private:
  std::string play(const Family& family, Script& script, bool proves_sleep);
  template <class Play>
  static std::string without_leak(Play play);

  Loop helper_;
};

}  // namespace native::generated
