// Name lookups: libuv's synchronous call, as a job in the pool's slow lane.
#include <algorithm>
#include <cstring>
#include <optional>
#include <string_view>

#include "work.hpp"

namespace uv_layer {
namespace {

// Even a synchronous lookup counts itself in a loop, so each gets one that nothing else uses.
int look_up(const char* host, const char* service, const addrinfo* hints, addrinfo*& found) {
  uv_loop_t scratch_loop = {};
  uv_getaddrinfo_t call = {};
  const int status = LIBUV(uv_getaddrinfo)(&scratch_loop, &call, nullptr, host, service, hints);
  found = call.addrinfo;
  return status;
}

// A name that cannot be put into ASCII is refused at once. Only libuv can judge one that is not
// plain, which it does without a query when it is asked for a numeric address.
int check_name(const char* host) {
  constexpr size_t longest_name = 255;
  if (host == nullptr) return 0;
  const std::string_view name = host;
  const bool is_ascii = std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; });
  if (is_ascii && !name.empty() && name.size() <= longest_name) return 0;
  const addrinfo numeric = {.ai_flags = AI_NUMERICHOST};
  addrinfo* found = nullptr;
  const int status = look_up(host, nullptr, &numeric, found);
  LIBUV(uv_freeaddrinfo)(found);
  return status == UV_EAI_NONAME ? 0 : status;
}

// The arguments, which the caller need not keep.
struct Query {
  Query(const char* given_host, const char* given_service, const addrinfo* given_hints) {
    if (given_host != nullptr) host = given_host;
    if (given_service != nullptr) service = given_service;
    if (given_hints != nullptr) hints = *given_hints;
  }

  std::optional<std::string> host;
  std::optional<std::string> service;
  std::optional<addrinfo> hints;
};

Query* query_of(const uv_getaddrinfo_t* request) {
  return static_cast<Query*>(request->reserved[0]);
}

void find_addresses(uv_getaddrinfo_t* request) {
  const Query& query = *query_of(request);
  request->retcode = look_up(query.host ? query.host->c_str() : nullptr,
                             query.service ? query.service->c_str() : nullptr,
                             query.hints ? &*query.hints : nullptr, request->addrinfo);
}

void report_addresses(uv_getaddrinfo_t* request, int status) {
  delete query_of(request);
  if (status == UV_ECANCELED) request->retcode = UV_EAI_CANCELED;
  request->cb(request, request->retcode, request->addrinfo);
}

void find_name(uv_getnameinfo_t* request) {
  uv_loop_t scratch_loop = {};
  uv_getnameinfo_t call = {};
  request->retcode =
      LIBUV(uv_getnameinfo)(&scratch_loop, &call, nullptr,
                            reinterpret_cast<sockaddr*>(&request->storage), request->flags);
  std::ranges::copy(call.host, request->host);
  std::ranges::copy(call.service, request->service);
}

void report_name(uv_getnameinfo_t* request, int status) {
  if (status == UV_ECANCELED) request->retcode = UV_EAI_CANCELED;
  const bool found = request->retcode == 0;
  request->getnameinfo_cb(request, request->retcode, found ? request->host : nullptr,
                          found ? request->service : nullptr);
}

}  // namespace
}  // namespace uv_layer

using namespace uv_layer;

int uv_getaddrinfo(uv_loop_t* loop, uv_getaddrinfo_t* request, uv_getaddrinfo_cb on_done,
                   const char* host, const char* service, const addrinfo* hints) {
  if (request == nullptr || (host == nullptr && service == nullptr)) return UV_EINVAL;
  *request = {.data = request->data, .type = UV_GETADDRINFO, .loop = loop, .cb = on_done};
  if (on_done == nullptr) {
    return request->retcode = look_up(host, service, hints, request->addrinfo);
  }
  if (loop == nullptr) return UV_EINVAL;
  if (const int status = check_name(host); status != 0) return status;
  request->reserved[0] = new Query(host, service, hints);
  const int status = submit<find_addresses, report_addresses>(request, refloop::JobKind::slow);
  if (status != 0) delete query_of(request);
  return status;
}

int uv_getnameinfo(uv_loop_t* loop, uv_getnameinfo_t* request, uv_getnameinfo_cb on_done,
                   const sockaddr* address, int flags) {
  if (request == nullptr || address == nullptr) return UV_EINVAL;
  if (address->sa_family != AF_INET && address->sa_family != AF_INET6) return UV_EINVAL;
  sockaddr_storage storage = {};
  std::memcpy(&storage, address,
              address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6));
  *request = {.data = request->data,
              .type = UV_GETNAMEINFO,
              .loop = loop,
              .getnameinfo_cb = on_done,
              .storage = storage,
              .flags = flags};
  if (on_done != nullptr) return submit<find_name, report_name>(request, refloop::JobKind::slow);
  find_name(request);
  return request->retcode;
}
