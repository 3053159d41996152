#include <gtest/gtest.h>

#include <cstdlib>
#include <loopcheck/loader.hpp>

namespace loopcheck {
namespace {

const lc_adapter& load_with_fault(const char* fault) {
  setenv("ADAPTER_FAULT", fault, 1);
  return load_adapter(BROKEN_ADAPTER);
}

template <class Attempt>
void expect_refusal(Attempt attempt, const std::string& cause) {
  try {
    attempt();
    ADD_FAILURE() << "Not refused: " << cause;
  } catch (const AdapterError& error) {
    EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
  }
}

TEST(Loader, NamesAMissingFileOrLoop) {
  expect_refusal([] { load_adapter("./missing.so"); }, "./missing.so is not a file");
  expect_refusal([] { load_adapter("/"); }, "/ is not a file");
  expect_refusal([] { load_adapter("missing"); }, "unknown loop 'missing'");
}

TEST(Loader, RefusesAFileThatIsNoLibrary) {
  expect_refusal([] { load_adapter(NOT_A_LIBRARY); }, "cannot load the adapter");
}

TEST(Loader, RefusesALibraryWithoutTheExport) {
  expect_refusal([] { load_adapter(NOT_AN_ADAPTER); }, "does not export loopcheck_adapter");
}

TEST(Loader, RefusesAMissingTable) {
  expect_refusal([] { load_with_fault("no table"); }, "returned no table");
}

TEST(Loader, ReportsAnotherVersionBeforeItLooksAtTheRest) {
  expect_refusal([] { load_with_fault("newer"); },
                 "has interface version " + std::to_string(LC_ABI_VERSION + 1));
}

TEST(Loader, NamesAMissingFunction) {
  expect_refusal([] { load_with_fault("no timer_stop"); }, "lacks timer_stop");
  expect_refusal([] { load_with_fault("half of wake-ups"); }, "lacks wakeup_send");
  expect_refusal([] { load_with_fault("half of streams"); }, "lacks tcp_connect");
  expect_refusal([] { load_with_fault("half of jobs"); }, "extension jobs lacks cancel");
}

TEST(Loader, GivesTheCauseWhenALoopCannotStart) {
  expect_refusal([] { create_loop(load_with_fault("none")); }, "broken cannot start here: ENOSYS");
}

TEST(Loader, ListsOnlyOfferedFacilitiesAndMatchesWholeNames) {
  std::string listed;
  for (const auto& [name, emulated] : facilities(load_with_fault("emulated"))) {
    listed += std::string(name) + (emulated ? "* " : " ");
  }
  EXPECT_EQ(listed, "timers check close* ref* ");
}

}  // namespace
}  // namespace loopcheck
