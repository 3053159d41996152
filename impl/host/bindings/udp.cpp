// The handle behind `dgram`. Methods return the adapter's status.
#include "io/address.hpp"
#include "io/request.hpp"

namespace loopcheck::host {
namespace {

// Its object gets onmessage(bytes or status, sender).
class Udp final : public Handle {
 public:
  explicit Udp(const lc_udp& udp) : Handle("UDPWrap"), udp_(udp) {}

  lc_status bind_and_receive(const std::string& ip, uint16_t port) {
    const lc_address local = make_address(ip, port);
    lc_handle* socket = nullptr;
    const lc_status status = udp_.open(loop(), &local, &socket);
    if (status != LC_OK) return status;
    attach(socket);
    return udp_.receive_start(socket, callback<&Udp::on_datagram>, this);
  }

  Value address() const {
    lc_address local{};
    const lc_status status = raw() == nullptr ? lc_status{LC_EBADF} : udp_.address(raw(), &local);
    return status == LC_OK ? address_object(local) : Value(status);
  }

  lc_status connect(const std::string& ip, uint16_t port) const {
    const lc_address peer = make_address(ip, port);
    return udp_.connect(raw(), &peer);
  }

  // Returns 1 if the datagram went at once; after LC_OK, `on_sent` follows. Port 0 is the peer's.
  int64_t send(const Value& data, const std::string& ip, uint16_t port,
               const Value& on_sent) const {
    const Bytes bytes = data.to_bytes();
    const lc_address target = make_address(ip, port);
    const lc_address* to = port == 0 ? nullptr : &target;
    const int64_t sent = udp_.try_send(raw(), to, bytes.data(), bytes.size());
    if (sent != LC_EAGAIN) return sent < 0 ? sent : 1;
    return start_request("SendWrap", on_sent, data, [&](auto on_done, void* user) {
      return udp_.send(raw(), to, bytes.data(), bytes.size(), on_done, user);
    });
  }

 private:
  void on_datagram(int64_t size, const char* bytes, const lc_address* sender) {
    if (size < 0) {
      emit("onmessage", {size});
    } else {
      emit("onmessage", {Value::bytes({bytes, size_t(size)}), address_object(*sender)});
    }
  }

  const lc_udp& udp_;
};

Udp* open_udp() { return Handle::create<Udp>(require_extension<lc_udp>("dgram")); }

}  // namespace

void bind_udp(Exports& exports) {
  Exports::type<Udp, Handle>()
      .function<&Udp::bind_and_receive>("bind")
      .function<&Udp::address>("address")
      .function<&Udp::connect>("connect")
      .function<&Udp::send>("send");
  exports.function<&open_udp>("open");
}

}  // namespace loopcheck::host
