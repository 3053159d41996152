#include <algorithm>
#include <loopcheck/loader.hpp>

#include "library.hpp"

namespace loopcheck {
namespace {

namespace fs = std::filesystem;

struct Member {
  const char* name;
  bool present;
};
using Members = std::vector<Member>;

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

void require_all(const std::string& adapter, const Members& members) {
  for (const Member& member : members) {
    if (!member.present) throw AdapterError("the adapter " + adapter + " lacks " + member.name);
  }
}

void require_all_or_none(const std::string& adapter, const Members& members) {
  if (std::ranges::any_of(members, &Member::present)) require_all(adapter, members);
}

// The macro spares writing each function's name twice.
#define MEMBER(field) \
  Member { .name = #field, .present = table.field != nullptr }

void check_functions(const std::string& name, const lc_adapter& table) {
  require_all(name, {MEMBER(name), MEMBER(version), MEMBER(create), MEMBER(destroy), MEMBER(run),
                     MEMBER(alive), MEMBER(now), MEMBER(check_set), MEMBER(timer_open),
                     MEMBER(timer_start), MEMBER(timer_stop), MEMBER(set_ref), MEMBER(close)});
  require_all_or_none(name, {MEMBER(wakeup_open), MEMBER(wakeup_send)});
  require_all_or_none(name, {MEMBER(tcp_listen), MEMBER(tcp_connect), MEMBER(tcp_address),
                             MEMBER(tcp_nodelay), MEMBER(read_start), MEMBER(read_stop),
                             MEMBER(try_write), MEMBER(write), MEMBER(shutdown)});
}

Members members(const lc_control& table) {
  return {MEMBER(run_once), MEMBER(run_nowait), MEMBER(stop), MEMBER(cached_now)};
}
Members members(const lc_phases& table) {
  return {MEMBER(open), MEMBER(start), MEMBER(stop), MEMBER(poll_timeout)};
}
Members members(const lc_jobs& table) { return {MEMBER(submit), MEMBER(cancel)}; }
Members members(const lc_stream_pair& table) { return {MEMBER(open)}; }
Members members(const lc_unix_sockets& table) { return {MEMBER(listen), MEMBER(connect)}; }
Members members(const lc_udp& table) {
  return {MEMBER(open),         MEMBER(address),  MEMBER(connect), MEMBER(receive_start),
          MEMBER(receive_stop), MEMBER(try_send), MEMBER(send)};
}
Members members(const lc_signals& table) { return {MEMBER(open)}; }
Members members(const lc_processes& table) { return {MEMBER(spawn), MEMBER(kill)}; }
Members members(const lc_descriptors& table) {
  return {MEMBER(watch_open), MEMBER(watch_start), MEMBER(watch_stop), MEMBER(adopt)};
}
Members members(const lc_tcp_sockets& table) {
  return {MEMBER(bind), MEMBER(listen), MEMBER(connect), MEMBER(reset)};
}
Members members(const lc_embedding& table) { return {MEMBER(descriptor), MEMBER(timeout)}; }

#undef MEMBER

// Calls `visit(name, table)` for each extension that the adapter offers.
template <class Visit>
void for_each_extension(const lc_adapter& adapter, Visit visit) {
  const auto visit_if_offered = [&]<class Table>(const Table* table) {
    if (table != nullptr) visit(extension_name<Table>, *table);
  };
  visit_if_offered(extension<lc_control>(adapter));
  visit_if_offered(extension<lc_phases>(adapter));
  visit_if_offered(extension<lc_jobs>(adapter));
  visit_if_offered(extension<lc_stream_pair>(adapter));
  visit_if_offered(extension<lc_unix_sockets>(adapter));
  visit_if_offered(extension<lc_udp>(adapter));
  visit_if_offered(extension<lc_signals>(adapter));
  visit_if_offered(extension<lc_processes>(adapter));
  visit_if_offered(extension<lc_descriptors>(adapter));
  visit_if_offered(extension<lc_tcp_sockets>(adapter));
  visit_if_offered(extension<lc_embedding>(adapter));
}

void check_table(const std::string& name, const lc_adapter& table) {
  if (table.abi_version != LC_ABI_VERSION) {
    throw AdapterError("the adapter " + name + " has interface version " +
                       std::to_string(table.abi_version) + ", but this loopcheck needs version " +
                       std::to_string(LC_ABI_VERSION));
  }
  check_functions(name, table);
  for_each_extension(table, [&](const std::string& offered, const auto& functions) {
    require_all(name + "'s extension " + offered, members(functions));
  });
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
  const auto word = [](const char* text) { return std::string(" ") + text + " "; };
  const std::string emulated = word(adapter.emulated != nullptr ? adapter.emulated : "");
  std::vector<Facility> found;
  const auto add = [&](const char* name) {
    found.push_back({.name = name, .emulated = emulated.find(word(name)) != std::string::npos});
  };
  for (const char* required : {"timers", "check", "close", "ref"}) add(required);
  if (adapter.work_submit != nullptr) add("work");
  if (adapter.wakeup_open != nullptr) add("wakeups");
  if (adapter.tcp_listen != nullptr) add("streams");
  for_each_extension(adapter, [&](const char* name, const auto& /*functions*/) { add(name); });
  return found;
}

}  // namespace loopcheck
