#include "io/stream.hpp"

#include "io/address.hpp"
#include "io/request.hpp"

namespace loopcheck::host {
namespace {

const char* kind_of(Stream::Role role) {
  if (role == Stream::Role::pipe) return "PipeWrap";
  return role == Stream::Role::tcp_socket ? "TCPSocketWrap" : "TCPServerWrap";
}

}  // namespace

Stream::Stream(Role role) : Handle(kind_of(role)), role_(role) {}

void Stream::bind() {
  Exports::type<Stream, Handle>()
      .function<&Stream::listen>("listen")
      .function<&Stream::connect>("connect")
      .function<&Stream::address>("address")
      .function<&Stream::set_no_delay>("setNoDelay")
      .function<&Stream::read_start>("readStart")
      .function<&Stream::read_stop>("readStop")
      .function<&Stream::write>("write")
      .function<&Stream::shutdown>("shutdown")
      .function<&Stream::call_again>("callAgain");
}

lc_status Stream::listen(const std::string& place, uint16_t port, int backlog) {
  constexpr auto on_accept = callback<&Stream::on_connection>;
  const lc_address local = make_address(place, port);
  lc_handle* listener = nullptr;
  const lc_status status =
      role_ == Role::pipe
          ? extension<lc_unix_sockets>(adapter())->listen(loop(), place.c_str(), backlog, on_accept,
                                                          this, &listener)
          : adapter().tcp_listen(loop(), &local, backlog, on_accept, this, &listener);
  if (status == LC_OK) attach(listener);
  return status;
}

lc_status Stream::connect(const std::string& place, uint16_t port, const Value& on_connect) {
  if (raw() != nullptr) return LC_EISCONN;
  const lc_address peer = make_address(place, port);
  lc_handle* socket = nullptr;
  const lc_status status =
      start_request("ConnectWrap", on_connect, {}, [&](lc_status_callback on_done, void* user) {
        if (role_ != Role::pipe)
          return adapter().tcp_connect(loop(), &peer, on_done, user, &socket);
        return extension<lc_unix_sockets>(adapter())->connect(loop(), place.c_str(), on_done, user,
                                                              &socket);
      });
  if (status == LC_OK) attach(socket);
  return status;
}

Value Stream::address(bool of_peer) const {
  lc_address found{};
  if (raw() == nullptr || role_ == Role::pipe) return {};
  if (adapter().tcp_address(raw(), of_peer ? 1 : 0, &found) != LC_OK) return {};
  return address_object(found);
}

lc_status Stream::set_no_delay(bool enabled) const {
  if (raw() == nullptr || role_ == Role::pipe) return LC_OK;
  return adapter().tcp_nodelay(raw(), enabled ? 1 : 0);
}

lc_status Stream::read_start() {
  if (raw() == nullptr) return LC_ENOTCONN;
  if (reading_) return LC_OK;
  const lc_status status = adapter().read_start(raw(), callback<&Stream::on_read>, this);
  reading_ = status == LC_OK;
  return status;
}

void Stream::read_stop() {
  if (std::exchange(reading_, false) && raw() != nullptr) adapter().read_stop(raw());
}

int64_t Stream::write(const Value& data, const Value& on_written) const {
  const Bytes bytes = data.to_bytes();
  if (raw() == nullptr) return LC_EBADF;
  if (bytes.empty()) return 0;
  int64_t taken = adapter().try_write(raw(), bytes.data(), bytes.size());
  if (taken == LC_EAGAIN) taken = 0;
  if (taken < 0 || taken == std::ssize(bytes)) return taken;
  const Bytes rest = bytes.subspan(taken);
  const lc_status status =
      start_request("SimpleWriteWrap", on_written, data, [&](auto on_done, void* user) {
        return adapter().write(raw(), rest.data(), rest.size(), on_done, user);
      });
  return status == LC_OK ? taken : status;
}

lc_status Stream::shutdown(const Value& on_shutdown) const {
  if (raw() == nullptr) return LC_ENOTCONN;
  return start_request("SimpleShutdownWrap", on_shutdown, {}, [&](auto on_done, void* user) {
    return adapter().shutdown(raw(), on_done, user);
  });
}

void Stream::on_connection(lc_status status, lc_handle* accepted) {
  Stream* socket = nullptr;
  if (accepted != nullptr) {
    socket = create<Stream>(role_ == Role::pipe ? Role::pipe : Role::tcp_socket);
    socket->attach(accepted);
  }
  emit("onconnection", {status, convert::to(socket)});
}

void Stream::on_read(int64_t size, const char* bytes) {
  if (size < 0) reading_ = false;
  enter([&] {
    const Value arguments[] = {size < 0 ? Value(size) : Value::bytes({bytes, size_t(size)})};
    object().get("onread").call(object(), arguments);
  });
  while (std::exchange(again_, false)) emit("onagain");
}

}  // namespace loopcheck::host
