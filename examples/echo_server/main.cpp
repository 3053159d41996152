// Sends back whatever a client sends. Usage: echo_server [PORT]
#include <refloop/refloop.hpp>

#include <charconv>
#include <cstdio>
#include <string>
#include <string_view>

namespace {

using refloop::Status;
using refloop::Stream;

// Reading pauses until each piece is written, so a client that never reads cannot fill our memory.
void echo(Stream& client) {
  client.read_start([&client](Status status, std::string_view bytes) {
    client.read_stop();
    const auto on_written = [&client](Status written) {
      written == Status::ok ? echo(client) : client.close();
    };
    if (status == Status::ok) status = client.write(std::string(bytes), on_written);
    if (status != Status::ok) client.close();
  });
}

bool parse_port(std::string_view text, uint16_t& port) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), port);
  return error == std::errc() && end == text.data() + text.size();
}

}  // namespace

int main(int argc, char** argv) try {
  uint16_t port = 0;  // Any free one.
  if (argc > 2 || (argc == 2 && !parse_port(argv[1], port))) {
    std::fputs("usage: echo_server [PORT]\n", stderr);
    return 2;
  }

  refloop::Loop loop;
  const auto* listener = refloop::Listener::open(loop, {"127.0.0.1", port}, echo).value();
  std::printf("listening on 127.0.0.1:%d\n", listener->local_address()->port);
  std::fflush(stdout);
  loop.run();
} catch (const refloop::Error& error) {
  std::fprintf(stderr, "echo_server: %s\n", error.what());
  return 1;
}
