// A fixture for tests that run once on each backend.
#pragma once

#include <gtest/gtest.h>
#include <refloop/refloop.hpp>

#include <cstdlib>
#include <memory>
#include <string>

namespace refloop {

class BackendTest : public testing::TestWithParam<const Backend*> {
 protected:
  void SetUp() override {
    try {
      loop_ = std::make_unique<Loop>(*GetParam());
    } catch (const Error& error) {
      // Containers often deny io_uring.
      if (GetParam() == backends().front()) throw;
      GTEST_SKIP() << error.what();
    }
  }

  Loop& loop() { return *loop_; }
  void destroy_loop() { loop_.reset(); }
  void turn() { loop_->run(RunMode::no_wait); }
  // Wine 8 reports a reset only to a read that is in flight, and to a later one as a plain end.
  void prepare_for_reset() {
    if (std::getenv("WINECONFIGDIR") != nullptr) turn();
  }

 private:
  std::unique_ptr<Loop> loop_;
};

inline std::string backend_name(const testing::TestParamInfo<const Backend*>& info) {
  return std::string(info.param->name);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare.
#define ON_EVERY_BACKEND(Suite)                                                              \
  using Suite = BackendTest;                                                                 \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(backends().begin(), backends().end()), \
                           backend_name)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace refloop
