// refloop behind the adapter interface. Its handles and statuses cross the interface as they are.
#pragma once

#include <loopcheck/adapter.h>
#include <refloop/refloop.hpp>

#include <cstddef>
#include <string_view>

// The interface's check callback is a check handle, and an idle handle makes it busy.
struct lc_loop {
  explicit lc_loop(const refloop::Backend& backend) : loop(backend) {}

  refloop::Loop loop;
  refloop::PhaseHandle* check = nullptr;
  refloop::PhaseHandle* idle = nullptr;
  refloop::Callback<> on_check;
};

namespace adapters::reference {

using namespace refloop;

template <class Kind = Handle>
Kind& as(lc_handle* handle) {
  return static_cast<Kind&>(*reinterpret_cast<Handle*>(handle));
}

inline lc_handle* opaque(Handle* handle) { return reinterpret_cast<lc_handle*>(handle); }

inline lc_status to_c(Status status) { return static_cast<lc_status>(status); }

inline int64_t count_or_status(Status status, size_t count) {
  return status == Status::ok ? static_cast<int64_t>(count) : to_c(status);
}

template <class Kind>
lc_status hand_over(const Result<Kind*>& opened, lc_handle** result) {
  *result = opaque(*opened);
  return to_c(opened.status());
}

// For a handle that is set up after it is opened.
inline lc_status hand_over(Handle& handle, Status set_up, lc_handle** result) {
  if (set_up != Status::ok) handle.close();
  *result = set_up == Status::ok ? opaque(&handle) : nullptr;
  return to_c(set_up);
}

inline Callback<Stream&> connection_callback(lc_connection_callback on_connection, void* user) {
  return [=](Stream& stream) { on_connection(user, LC_OK, opaque(&stream)); };
}

// The table for a module whose loops `create` makes.
lc_adapter make_table(const char* name, decltype(lc_adapter::create) create);
lc_status create_loop(const Backend& backend, lc_loop** result);

void add_streams(lc_adapter& table);
extern const lc_stream_pair stream_pair;
extern const lc_tcp_sockets tcp_sockets;
extern const lc_unix_sockets unix_sockets;
extern const lc_udp udp;
extern const lc_processes processes;
// Those that only some platforms have.
const void* platform_extension(std::string_view name);

}  // namespace adapters::reference
