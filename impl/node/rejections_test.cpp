#include <gtest/gtest.h>

#include "fake_world.hpp"

namespace loopcheck::node::testing {
namespace {

struct SpokenRejection : Rejection {
  World* world = nullptr;
  bool is_heard = false;
  Script listener;

  void mark_reported(uint64_t /*id*/) override {}
  Completion emit_unhandled(bool& had_listener) override {
    had_listener = is_heard;
    world->say("event");
    return attempt(listener);
  }
  void raise() override { world->say("raise"); }
  Completion warn(uint64_t id) override {
    return attempt(world->saying("warn" + std::to_string(id)));
  }
  void fail_process() override { world->say("fail"); }
  Completion emit_handled() override { return attempt(world->saying("late")); }
};

std::unique_ptr<Rejection> rejection(World& world, bool is_heard = true, Script listener = {}) {
  auto made = std::make_unique<SpokenRejection>();
  made->world = &world;
  made->is_heard = is_heard;
  made->listener = std::move(listener);
  return made;
}

const int promises[2] = {};

std::string outcome(RejectionMode mode, bool is_heard) {
  World world(mode);
  return world.run(
      [&] { world.scheduler.rejections.rejected(promises, rejection(world, is_heard)); });
}

TEST(RejectionModes, WithoutAListener) {
  EXPECT_EQ(outcome(RejectionMode::raise, false), "event raise");
  EXPECT_EQ(outcome(RejectionMode::strict, false), "raise event warn1");
  EXPECT_EQ(outcome(RejectionMode::warn, false), "event warn1");
  EXPECT_EQ(outcome(RejectionMode::warn_with_error_code, false), "event fail warn1");
  EXPECT_EQ(outcome(RejectionMode::none, false), "event");
}

TEST(RejectionModes, WithAListener) {
  EXPECT_EQ(outcome(RejectionMode::raise, true), "event");
  EXPECT_EQ(outcome(RejectionMode::strict, true), "raise event");
  EXPECT_EQ(outcome(RejectionMode::warn, true), "event warn1");
  EXPECT_EQ(outcome(RejectionMode::warn_with_error_code, true), "event");
}

struct RejectionsTest : ::testing::Test, World {
  Rejections& rejections = scheduler.rejections;
};

TEST_F(RejectionsTest, AHandlerFromTheSameDrainIsInTime) {
  const auto said = run([&] {
    rejections.rejected(promises, rejection(*this));
    microtask([&] { tick([&] { say(rejections.handled(promises) ? "in-time" : "late"); }); });
  });
  EXPECT_EQ(said, "in-time");
}

TEST_F(RejectionsTest, TheyAreReportedAsASnapshotAfterLateHandlers) {
  const auto said = run([&] {
    rejections.rejected(&promises[0], rejection(*this, true, [&] {
      EXPECT_FALSE(rejections.handled(&promises[1]));
      tick(saying("tick"));
    }));
    rejections.rejected(&promises[1], rejection(*this));
    rejections.handled_late(rejection(*this));
  });
  EXPECT_EQ(said, "late event event tick");
}

}  // namespace
}  // namespace loopcheck::node::testing
