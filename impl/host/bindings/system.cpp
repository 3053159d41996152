// Facts about the system: its error numbers, its addresses and its name.
#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/utsname.h>

#include <thread>

#include "engine/binding.hpp"
#include "io/system_errors.hpp"

namespace loopcheck::host {
namespace {

Value errors() {
  Value list = Value::array();
  for (const SystemError& error : system_errors()) {
    list.push(Value::array({error.status, Value::array({error.name, error.text})}));
  }
  return list;
}

// 4, 6 or, for anything but an address, 0.
int ip_version(const std::string& text) {
  if (text.find('\0') != std::string::npos) return 0;
  in6_addr address{};
  if (inet_pton(AF_INET, text.c_str(), &address) == 1) return 4;
  const std::string without_zone = text.substr(0, text.find('%'));
  return inet_pton(AF_INET6, without_zone.c_str(), &address) == 1 ? 6 : 0;
}

Value describe_system() {
  utsname names{};
  uname(&names);
  return Value::object({{"type", names.sysname},
                        {"hostname", names.nodename},
                        {"release", names.release},
                        {"machine", names.machine},
                        {"cores", std::max(1U, std::thread::hardware_concurrency())}});
}

}  // namespace

void bind_system(Exports& exports) {
  exports.function<&errors>("errors")
      .function<&ip_version>("ipVersion")
      .function<&describe_system>("describe");
}

}  // namespace loopcheck::host
