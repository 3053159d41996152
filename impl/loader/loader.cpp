#include <algorithm>
#include <initializer_list>
#include <loopcheck/loader.hpp>

#include "library.hpp"

namespace loopcheck {
namespace {

namespace fs = std::filesystem;

struct Member {
  const char* name;
  bool present;
};

fs::path find_library(const std::string& name_or_path) {
  if (name_or_path.find_first_of("/\\.") != std::string::npos) {
    if (fs::is_regular_file(name_or_path)) return fs::absolute(name_or_path);
    throw AdapterError("the adapter " + name_or_path + " is not a file");
  }
  const fs::path folder = program_path().parent_path().parent_path() / "lib" / "loopcheck";
  fs::path library = folder / (name_or_path + std::string(library_suffix()));
  if (fs::exists(library)) return library;
  throw AdapterError("unknown loop '" + name_or_path + "': there is no " + library.string());
}

void require_all(const std::string& adapter, std::initializer_list<Member> members) {
  for (const Member& member : members) {
    if (!member.present) throw AdapterError("the adapter " + adapter + " lacks " + member.name);
  }
}

void require_all_or_none(const std::string& adapter, std::initializer_list<Member> members) {
  if (std::ranges::any_of(members, &Member::present)) require_all(adapter, members);
}

void check_table(const std::string& name, const lc_adapter& table) {
  if (table.abi_version != LC_ABI_VERSION) {
    throw AdapterError("the adapter " + name + " has interface version " +
                       std::to_string(table.abi_version) + ", but this loopcheck needs version " +
                       std::to_string(LC_ABI_VERSION));
  }
#define MEMBER(field) Member{.name = #field, .present = table.field != nullptr}
  require_all(name, {MEMBER(name), MEMBER(version), MEMBER(create), MEMBER(destroy), MEMBER(run),
                     MEMBER(alive), MEMBER(now), MEMBER(check_set), MEMBER(timer_open),
                     MEMBER(timer_start), MEMBER(timer_stop), MEMBER(set_ref), MEMBER(close)});
  require_all_or_none(name, {MEMBER(wakeup_open), MEMBER(wakeup_send)});
  require_all_or_none(name, {MEMBER(tcp_listen), MEMBER(tcp_connect), MEMBER(tcp_address),
                             MEMBER(tcp_nodelay), MEMBER(read_start), MEMBER(read_stop),
                             MEMBER(try_write), MEMBER(write), MEMBER(shutdown)});
#undef MEMBER
}

template <class Table>
Member offered(const lc_adapter& adapter) {
  return {.name = extension_name<Table>, .present = extension<Table>(adapter) != nullptr};
}

}  // namespace

void throw_windows_error(const fs::path& library, unsigned error) {
  throw AdapterError("cannot load the adapter " + library.string() + ": Windows error " +
                     std::to_string(error));
}

const lc_adapter& load_adapter(const std::string& name_or_path) {
  void* symbol = load_symbol(find_library(name_or_path), LC_ADAPTER_SYMBOL);
  if (symbol == nullptr) {
    throw AdapterError("the adapter " + name_or_path + " does not export " LC_ADAPTER_SYMBOL);
  }
  const lc_adapter* table = reinterpret_cast<decltype(&loopcheck_adapter)>(symbol)();
  if (table == nullptr) throw AdapterError("the adapter " + name_or_path + " returned no table");
  check_table(name_or_path, *table);
  return *table;
}

lc_loop* create_loop(const lc_adapter& adapter) {
  lc_loop* loop = nullptr;
  const lc_status status = adapter.create(&loop);
  if (status == LC_OK) return loop;
  throw AdapterError(std::string(adapter.name) +
                     " cannot start here: " + std::string(status_name(status)));
}

std::vector<Facility> facilities(const lc_adapter& adapter) {
  const std::initializer_list<Member> candidates = {
      {.name = "timers", .present = true},
      {.name = "check", .present = true},
      {.name = "close", .present = true},
      {.name = "ref", .present = true},
      {.name = "work", .present = adapter.work_submit != nullptr},
      {.name = "wakeups", .present = adapter.wakeup_open != nullptr},
      {.name = "streams", .present = adapter.tcp_listen != nullptr},
      offered<lc_control>(adapter),
      offered<lc_phases>(adapter),
      offered<lc_jobs>(adapter),
      offered<lc_stream_pair>(adapter),
      offered<lc_unix_sockets>(adapter),
      offered<lc_udp>(adapter),
      offered<lc_signals>(adapter),
      offered<lc_processes>(adapter),
  };
  const auto word = [](const char* text) { return std::string(" ") + text + " "; };
  const std::string emulated = word(adapter.emulated != nullptr ? adapter.emulated : "");
  std::vector<Facility> found;
  for (const auto& [name, present] : candidates) {
    if (!present) continue;
    found.push_back({.name = name, .emulated = emulated.find(word(name)) != std::string::npos});
  }
  return found;
}

}  // namespace loopcheck
