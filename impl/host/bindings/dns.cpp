// Name lookups, which are the pool's slow work.
#include <netdb.h>
#include <sys/socket.h>

#include "io/blocking.hpp"

namespace loopcheck::host {
namespace {

// Node's numbers for these failures.
int64_t lookup_status(int failure) {
  switch (failure) {
    case EAI_AGAIN:
      return -3001;
    case EAI_FAIL:
      return -3004;
    default:
      return -3008;
  }
}

Outcome resolve(const std::string& name, int family, int flags) {
  addrinfo hints{};
  hints.ai_flags = flags;
  hints.ai_family = family == 4 ? AF_INET : family == 6 ? AF_INET6 : AF_UNSPEC;
  hints.ai_socktype = SOCK_STREAM;
  addrinfo* list = nullptr;
  const int failure = getaddrinfo(name.c_str(), nullptr, &hints, &list);
  if (failure != 0) return lookup_status(failure);
  std::vector<std::string> addresses;
  for (const addrinfo* entry = list; entry != nullptr; entry = entry->ai_next) {
    char ip[sizeof lc_address::ip];
    if (getnameinfo(entry->ai_addr, entry->ai_addrlen, ip, sizeof ip, nullptr, 0, NI_NUMERICHOST) ==
        0) {
      addresses.emplace_back(ip);
    }
  }
  freeaddrinfo(list);
  return addresses;
}

void lookup(const std::string& name, int family, int flags, const Value& on_done) {
  run_blocking(
      {"GetAddrInfoReqWrap", "dns.lookup", true, LC_JOB_SLOW},
      [=] { return resolve(name, family, flags); }, on_done);
}

}  // namespace

void bind_dns(Exports& exports) {
  exports.function<&lookup>("lookup")
      .value("ADDRCONFIG", AI_ADDRCONFIG)
      .value("V4MAPPED", AI_V4MAPPED)
      .value("ALL", AI_ALL);
}

}  // namespace loopcheck::host
