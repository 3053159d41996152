// Streams, listeners and datagram sockets. A request that is refused never calls back; one that is
// accepted calls back exactly once, and keeps the loop alive until then.
#pragma once

#include <refloop/socket.hpp>
#include <refloop/stream.hpp>
#include <refloop/udp.hpp>
