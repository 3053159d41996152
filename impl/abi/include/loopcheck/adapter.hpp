// Conveniences for calling an adapter from C++. An adapter itself needs only adapter.h.
#pragma once

#include <loopcheck/adapter.h>

#include <string_view>

namespace loopcheck {

template <auto Method>
struct MethodThunk;

template <class Owner, class... Arguments, bool NoThrow,
          void (Owner::*Method)(Arguments...) noexcept(NoThrow)>
struct MethodThunk<Method> {
  // NOLINTNEXTLINE(bugprone-exception-escape): ending the process beats unwinding through C.
  static void LC_CALL call(void* user, Arguments... arguments) noexcept {
    (static_cast<Owner*>(user)->*Method)(arguments...);
  }
};

// A member function as an adapter callback whose `user` is the object. Unlike a lambda, it has the
// interface's calling convention on every platform.
template <auto Method>
inline constexpr auto callback = &MethodThunk<Method>::call;

template <class Table>
inline constexpr const char* extension_name = nullptr;
template <>
inline constexpr const char* extension_name<lc_control> = LC_EXTENSION_CONTROL;
template <>
inline constexpr const char* extension_name<lc_phases> = LC_EXTENSION_PHASES;
template <>
inline constexpr const char* extension_name<lc_jobs> = LC_EXTENSION_JOBS;
template <>
inline constexpr const char* extension_name<lc_stream_pair> = LC_EXTENSION_STREAM_PAIR;
template <>
inline constexpr const char* extension_name<lc_unix_sockets> = LC_EXTENSION_UNIX_SOCKETS;
template <>
inline constexpr const char* extension_name<lc_udp> = LC_EXTENSION_UDP;
template <>
inline constexpr const char* extension_name<lc_signals> = LC_EXTENSION_SIGNALS;
template <>
inline constexpr const char* extension_name<lc_processes> = LC_EXTENSION_PROCESSES;
template <>
inline constexpr const char* extension_name<lc_descriptors> = LC_EXTENSION_DESCRIPTORS;
template <>
inline constexpr const char* extension_name<lc_tcp_sockets> = LC_EXTENSION_TCP_SOCKETS;
template <>
inline constexpr const char* extension_name<lc_embedding> = LC_EXTENSION_EMBEDDING;

// Null when the adapter does not offer the extension.
template <class Table>
const Table* extension(const lc_adapter& adapter) {
  if (adapter.extension == nullptr) return nullptr;
  return static_cast<const Table*>(adapter.extension(extension_name<Table>));
}

// Such as "ECONNRESET".
constexpr std::string_view status_name(lc_status status) {
  switch (status) {
#define LC_STATUS_CASE(name, value) \
  case (value):                     \
    return #name;
    LC_STATUS_LIST(LC_STATUS_CASE)
#undef LC_STATUS_CASE
    case LC_OK:
      return "OK";
    default:
      return "an unlisted status";
  }
}

}  // namespace loopcheck
