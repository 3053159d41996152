// Streams and listeners for any address family.
#pragma once

#include <refloop/net.hpp>

#include "core.hpp"

namespace refloop::detail {

// Takes over a connected socket, and closes it on failure.
Result<Stream*> adopt_stream(Core& core, Socket socket);

// Which failures to connect are reported through the callback, and not at once.
enum class LateFailures { refusal, all };
Result<Stream*> connect_stream(Core& core, const SocketAddress& peer, LateFailures late,
                               Callback<Status> on_connect);

// `on_unbind` runs when the listener is closed or fails, if it got as far as binding.
Result<Listener*> open_listener(Core& core, const SocketAddress& address, int backlog,
                                Callback<Stream&> on_connection, Callback<> on_unbind = {});

}  // namespace refloop::detail
