// Declares native cases. A case's body is a member of a fresh Loop on the adapter under test.
//
// The machine may stall at any point, so no case expects something to happen within some time.
// A case may sleep to give a fault its chance, or to make a timer due.
#pragma once

#include <gtest/gtest.h>

#include "loop.hpp"

namespace native {

// Promised by libuv's documentation or adapter.h; the same from libuv 1.46 on; or neither.
enum Tier { documented, stable, quirk };

// The lists are separated by spaces.
struct CaseHeader {
  const char* claim;
  const char* rules;
  const char* needs = "";  // Facilities of the adapter, or "posix".
  Tier tier = stable;
  const char* pool_size = nullptr;  // UV_THREADPOOL_SIZE, which needs a process of its own.
};

class Case;

struct CaseEntry {
  const char* topic;
  const char* name;
  const char* file;
  int line;
  Case* (*make)(const CaseHeader&);
  CaseHeader header;
};

bool add_case(const CaseEntry& entry);

class Case : public testing::Test, public Loop {
 public:
  explicit Case(const CaseHeader& header);

 protected:
  void SetUp() override;
  static void declare_void();

 private:
  const CaseHeader& header_;
};

}  // namespace native

// Its id is native/TOPIC/NAME, with hyphens for underscores. The rest fills a CaseHeader.
#define NATIVE_CASE(topic, name, ...)                                                         \
  struct topic##_##name : Case {                                                              \
    using Case::Case;                                                                         \
    void TestBody() override;                                                                 \
  };                                                                                          \
  const bool topic##_##name##_added =                                                         \
      add_case({#topic, #name, __FILE__, __LINE__,                                            \
                [](const CaseHeader& header) -> Case* { return new topic##_##name(header); }, \
                CaseHeader{__VA_ARGS__}});                                                    \
  void topic##_##name::TestBody()

// Ends the run as void, neither a pass nor a failure, if the system did not set the scene.
#define PRECONDITION(condition)                   \
  if (!(condition)) {                             \
    declare_void();                               \
    GTEST_SKIP() << "Void: expected " #condition; \
  }                                               \
  static_cast<void>(0)
