// Opens the handles behind `net`.
#include "io/stream.hpp"

namespace loopcheck::host {
namespace {

Stream* open_tcp(bool listens) {
  require_facility(adapter().tcp_listen != nullptr, "streams", "net");
  return Handle::create<Stream>(listens ? Stream::Role::tcp_listener : Stream::Role::tcp_socket);
}

Stream* open_pipe() {
  require_extension<lc_unix_sockets>("A Unix-domain socket");
  return Handle::create<Stream>(Stream::Role::pipe);
}

}  // namespace

void bind_net(Exports& exports) {
  Stream::bind();
  exports.function<&open_tcp>("openTcp").function<&open_pipe>("openPipe");
}

}  // namespace loopcheck::host
