// Declares native cases. A case's body is a member of a fresh Loop on the adapter under test.
//
// The machine may stall at any point, so no case expects something to happen within some time.
// A case may sleep to give a fault its chance, or to make a timer due.
#pragma once

#include <gtest/gtest.h>

#include "header.hpp"
#include "loop.hpp"

namespace native {

class Case : public Loop {
 public:
  using Loop::Loop;
  virtual ~Case() = default;
  virtual void body() = 0;

 protected:
  // Makes the calls in a generated program's trace, on loops of its own, and expects that trace.
  void replay(std::string_view expected);
};

struct CaseEntry {
  const char* topic;
  const char* name;
  const char* file;
  int line;
  std::function<Case*(const lc_adapter&)> make;
  CaseHeader header;
};

bool add_case(const CaseEntry& entry);

// Makes the run void: neither a pass nor a failure.
void declare_void();

}  // namespace native

// Its id is native/TOPIC/NAME, with hyphens for underscores. The rest fills a CaseHeader.
#define NATIVE_CASE(topic, name, ...)                                                           \
  struct topic##_##name : Case {                                                                \
    using Case::Case;                                                                           \
    void body() override;                                                                       \
  };                                                                                            \
  const bool topic##_##name##_added =                                                           \
      add_case({#topic, #name, __FILE__, __LINE__,                                              \
                [](const lc_adapter& adapter) -> Case* { return new topic##_##name(adapter); }, \
                CaseHeader{__VA_ARGS__}});                                                      \
  void topic##_##name::body()

// Ends the run as void if the system did not set the scene.
#define PRECONDITION(condition)                   \
  if (!(condition)) {                             \
    declare_void();                               \
    GTEST_SKIP() << "Void: expected " #condition; \
  }                                               \
  static_cast<void>(0)
