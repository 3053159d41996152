// native-cases --loop NAME|PATH [GoogleTest flags] runs cases; native-cases --list describes them.
// Exit status: 0 a pass, 1 a failure, 2 a wrong call or nothing judged, 75 a void run.
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <loopcheck/loader.hpp>
#include <sstream>
#include <vector>

#include "case.hpp"
#include "system.hpp"

namespace native {
namespace {

constexpr int wrong_call = 2;
constexpr int void_run = 75;

const lc_adapter* subject = nullptr;
bool was_void = false;

std::vector<CaseEntry>& all_cases() {
  static std::vector<CaseEntry> entries;
  return entries;
}

std::vector<std::string> words(const char* text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

std::string json_list(const char* text) {
  std::string list;
  for (const std::string& word : words(text)) list += (list.empty() ? "\"" : ", \"") + word + '"';
  return '[' + list + ']';
}

void list_cases() {
  constexpr const char* tier_names[] = {"documented", "stable", "quirk"};
  const char* separator = "[\n";
  for (const CaseEntry& entry : all_cases()) {
    std::string id = std::string("native/") + entry.topic + '/' + entry.name;
    std::ranges::replace(id, '_', '-');
    const std::string file = entry.file;
    std::cout << std::exchange(separator, ",\n") << R"({"id": )" << std::quoted(id)
              << R"(, "test": )" << std::quoted(std::string(entry.topic) + '.' + entry.name)
              << R"(, "claim": )" << std::quoted(entry.header.claim)            //
              << R"(, "rules": )" << json_list(entry.header.rules)              //
              << R"(, "needs": )" << json_list(entry.header.needs)              //
              << R"(, "tier": )" << std::quoted(tier_names[entry.header.tier])  //
              << R"(, "source": )" << std::quoted(file.substr(file.find_last_of("/\\") + 1)) << '}';
  }
  std::cout << "\n]\n";
}

bool is_offered(const std::string& need) {
  if (need == "posix") return is_posix();
  return std::ranges::any_of(loopcheck::facilities(*subject),
                             [&](const auto& facility) { return facility.name == need; });
}

bool runs_alone() { return testing::UnitTest::GetInstance()->test_to_run_count() == 1; }

// The pool is sized once in a process, perhaps as early as the first loop is made.
const lc_adapter& subject_for(const CaseHeader& header) {
  if (header.pool_size != nullptr && runs_alone()) set_pool_size(header.pool_size);
  return *subject;
}

int run_cases(const std::string& loop) {
  prepare_process();
  set_pool_size(nullptr);
  subject = &loopcheck::load_adapter(loop);
  for (const CaseEntry& entry : all_cases()) {
    testing::RegisterTest(entry.topic, entry.name, nullptr, nullptr, entry.file, entry.line,
                          [&entry] { return entry.make(entry.header); });
  }
  // So that a crash is seen as one, and a loop that cannot start as a wrong call.
  GTEST_FLAG_SET(catch_exceptions, false);
  if (RUN_ALL_TESTS() != 0) return 1;
  if (was_void) return void_run;
  if (GTEST_FLAG_GET(list_tests)) return 0;
  if (testing::UnitTest::GetInstance()->successful_test_count() > 0) return 0;
  std::cerr << "native-cases: no case that " << loop << " can run matches the filter\n";
  return wrong_call;
}

}  // namespace

bool add_case(const CaseEntry& entry) {
  all_cases().push_back(entry);
  return true;
}

Case::Case(const CaseHeader& header) : Loop(subject_for(header)), header_(header) {}

void Case::SetUp() {
  for (const std::string& need : words(header_.needs)) {
    if (!is_offered(need)) GTEST_SKIP() << "It needs " << need << '.';
  }
  if (header_.pool_size != nullptr && !runs_alone()) GTEST_SKIP() << "It must run alone.";
}

void Case::declare_void() { was_void = true; }

}  // namespace native

int main(int argc, char** argv) try {
  testing::InitGoogleTest(&argc, argv);
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() == 2 && arguments[0] == "--loop") return native::run_cases(arguments[1]);
  if (arguments.size() == 1 && arguments[0] == "--list") {
    native::list_cases();
    return 0;
  }
  std::cerr << "usage: native-cases --loop NAME|PATH [GoogleTest flags]\n"
               "       native-cases --list\n";
  return native::wrong_call;
} catch (const std::exception& error) {
  std::cerr << "native-cases: " << error.what() << '\n';
  return native::wrong_call;
}
