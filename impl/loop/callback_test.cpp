#include <gtest/gtest.h>
#include <refloop/callback.hpp>
#include <refloop/status.hpp>

#include <memory>

namespace refloop {
namespace {

TEST(Callback, AnEmptyOneDoesNothing) {
  const Callback<int> callback;
  EXPECT_FALSE(callback);
  callback(1);
}

TEST(Callback, ACFunctionGetsAnEnumerationAsItsInteger) {
  int32_t seen = 0;
  const Callback<Status> callback(
      [](void* user, int32_t status) { *static_cast<int32_t*>(user) = status; }, &seen);
  callback(Status::cancelled);
  EXPECT_EQ(seen, -125);
}

TEST(Callback, AMutableLambdaKeepsItsState) {
  const Callback<int&> next = [count = 0](int& result) mutable { result = ++count; };
  int result = 0;
  next(result);
  next(result);
  EXPECT_EQ(result, 2);
}

TEST(Callback, CapturesOutliveACallThatReplacesTheCallback) {
  auto owned = std::make_shared<int>(7);
  const std::weak_ptr<int> watcher = owned;
  Callback<> callback;
  callback = [&, kept = std::move(owned)] {
    callback = {};
    EXPECT_FALSE(watcher.expired());
  };
  callback();
  EXPECT_TRUE(watcher.expired());
}

TEST(Result, ValueThrowsTheFailure) {
  const Result<int> result = Status::address_in_use;
  EXPECT_FALSE(result);
  try {
    ADD_FAILURE() << result.value();
  } catch (const Error& error) {
    EXPECT_EQ(error.status(), Status::address_in_use);
    EXPECT_STREQ(error.what(), "refloop: EADDRINUSE");
  }
}

}  // namespace
}  // namespace refloop
