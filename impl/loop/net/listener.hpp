// Listening, for a Listener and for a stream that listens.
#pragma once

#include <refloop/net.hpp>

#include "core.hpp"

namespace refloop::detail {

// It is refused when no descriptor is left to keep in reserve.
Status start_listening(Core& core, Channel& channel, int backlog);
// Takes one connection, for one event (NET-3).
Result<Socket> accept_connection(Core& core, Channel& channel);

// Listener::open() for any address family.
Result<Listener*> open_listener(Core& core, const SocketAddress& address, int backlog,
                                Callback<Stream&> on_connection);

}  // namespace refloop::detail
