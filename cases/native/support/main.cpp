// Runs and lists the native cases, and plays generated programs.
// Exit status: 0 a pass, 1 a failure, 2 a wrong call or nothing judged, 75 a void run, 124 a hang.
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <loopcheck/loader.hpp>
#include <memory>
#include <sstream>
#include <vector>

#include "case.hpp"
#include "frozen_clock.hpp"
#include "generated/commands.hpp"
#include "generated/vocabulary.hpp"
#include "system.hpp"
#include "watchdog.hpp"

namespace native {
namespace {

constexpr int wrong_call = 2;
constexpr double default_patience_s = 10;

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

// GoogleTest's filters give a hyphen a meaning of its own.
std::string test_name(std::string name) {
  std::ranges::replace(name, '-', '_');
  return name;
}

void list(const std::vector<CaseEntry>& entries) {
  constexpr const char* tier_names[] = {"documented", "contract", "stable", "quirk"};
  const char* separator = "[\n";
  for (const CaseEntry& entry : entries) {
    std::string id = std::string("native/") + entry.topic + '/' + entry.name;
    std::ranges::replace(id, '_', '-');
    const std::string file = entry.file;
    std::cout << std::exchange(separator, ",\n") << R"({"id": )" << std::quoted(id)
              << R"(, "test": )" << std::quoted(entry.topic + ('.' + test_name(entry.name)))
              << R"(, "claim": )" << std::quoted(entry.header.claim)            //
              << R"(, "rules": )" << json_list(entry.header.rules)              //
              << R"(, "needs": )" << json_list(entry.header.needs)              //
              << R"(, "tier": )" << std::quoted(tier_names[entry.header.tier])  //
              << R"(, "cites": )" << json_list(entry.header.cites)              //
              << R"(, "shape": )" << std::boolalpha << entry.header.shape       //
              << R"(, "source": )" << std::quoted(file.substr(file.find_last_of("/\\") + 1)) << '}';
  }
  std::cout << "\n]\n";
}

// Whether or not they have been recorded.
std::vector<CaseEntry> all_families() {
  std::vector<CaseEntry> entries;
  for (const generated::Family& family : generated::families()) {
    if (is_built(family)) entries.push_back({"generated", family.name, "", 0, {}, family.header});
  }
  return entries;
}

bool is_offered(const lc_adapter& adapter, const std::string& need) {
  if (need == "posix") return is_posix();
  // On Linux, the adapter of this name runs on an emulation that has BSD's sockets.
  if (need == "linux-sockets") return has_linux_sockets() && adapter.name != std::string("kqueue");
  return std::ranges::any_of(loopcheck::facilities(adapter),
                             [&](const auto& facility) { return facility.name == need; });
}

class CaseTest : public testing::Test {
 public:
  CaseTest(const lc_adapter& adapter, const CaseEntry& entry) : adapter_(adapter), entry_(entry) {}

  void TestBody() override {
    const CaseHeader& header = entry_.header;
    for (const std::string& need : words(header.needs)) {
      if (!is_offered(adapter_, need)) GTEST_SKIP() << "It needs " << need << '.';
    }
    // The pool is sized once in a process, perhaps as early as the first loop is made.
    if (header.pool_size != nullptr) {
      if (testing::UnitTest::GetInstance()->test_to_run_count() > 1) {
        GTEST_SKIP() << "It must run alone.";
      }
      set_pool_size(header.pool_size);
    }
    adapter_.destroy(loopcheck::create_loop(adapter_));
    // A library may keep a descriptor from the first use of some facility, but not from every use.
    if (keeps_descriptors() && !HasFailure() && !IsSkipped() && keeps_descriptors()) {
      ADD_FAILURE() << "A descriptor is left open.";
    }
  }

 private:
  bool keeps_descriptors() const {
    const int before = count_open_descriptors();
    std::unique_ptr<Case> running(entry_.make(adapter_));
    running->proves_pool = entry_.header.pool_size == nullptr &&
                           std::ranges::count(words(entry_.header.needs), "work") > 0;
    {
      const ShownTrace so_far(running->trace);
      running->body();
    }
    const std::string whole_trace = running->trace;
    const ShownTrace shown(whole_trace);
    running.reset();
    thaw_clock();
    return count_open_descriptors() > before;
  }

  const lc_adapter& adapter_;
  const CaseEntry& entry_;
};

int run_cases(const lc_adapter& adapter) {
  for (const CaseEntry& entry : all_cases()) {
    testing::RegisterTest(entry.topic, test_name(entry.name).c_str(), nullptr, nullptr, entry.file,
                          entry.line, [&] { return new CaseTest(adapter, entry); });
  }
  // So that a crash is seen as one, and a loop that cannot start as a wrong call.
  GTEST_FLAG_SET(catch_exceptions, false);
  if (RUN_ALL_TESTS() != 0) return 1;
  if (GTEST_FLAG_GET(list_tests) || testing::UnitTest::GetInstance()->successful_test_count() > 0) {
    return 0;
  }
  if (was_void) return void_status;
  std::cerr << "native-cases: no case that " << adapter.name << " can run matches the filter\n";
  return wrong_call;
}

// Nothing if the arguments, which follow the loop, are wrong.
std::optional<int> run_on(const std::string& loop, std::span<const std::string> arguments) {
  double patience_s = default_patience_s;
  if (arguments.size() >= 2 && arguments[0] == "--timeout") {
    patience_s = std::strtod(arguments[1].c_str(), nullptr);
    if (!(patience_s > 0)) return std::nullopt;
    arguments = arguments.subspan(2);
  }
  prepare_process();
  set_pool_size(nullptr);
  start_watchdog(patience_s);
  const lc_adapter& adapter = loopcheck::load_adapter(loop);
  return arguments.empty() ? run_cases(adapter) : generated::run_command(adapter, arguments);
}

}  // namespace

bool add_case(const CaseEntry& entry) {
  all_cases().push_back(entry);
  return true;
}

void declare_void() { was_void = true; }

}  // namespace native

int main(int argc, char** argv) try {
  testing::InitGoogleTest(&argc, argv);
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() >= 2 && arguments[0] == "--loop") {
    if (const auto status = native::run_on(arguments[1], std::span(arguments).subspan(2))) {
      return *status;
    }
  }
  if (arguments.size() == 1 && (arguments[0] == "--list" || arguments[0] == "--families")) {
    native::list(arguments[0] == "--list" ? native::all_cases() : native::all_families());
    return 0;
  }
  std::cerr << "usage: native-cases --list|--families\n"
               "       native-cases --loop NAME|PATH [GoogleTest flags]\n"
            << native::generated::usage
            << "After the loop, --timeout SECONDS is how long it may make no progress.\n";
  return native::wrong_call;
} catch (const std::exception& error) {
  std::cerr << "native-cases: " << error.what() << '\n';
  return native::wrong_call;
}
