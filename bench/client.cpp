// The client of the runtimes' servers, which is the same for all of them.
#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include "support/network.hpp"

int main(int argc, char** argv) {
  if (argc != 4) {
    std::fputs("usage: bench-client PORT CONNECTIONS REQUEST\n", stderr);
    return 2;
  }
  try {
    std::vector<int> sockets(std::stoul(argv[2]));
    for (int& socket : sockets) socket = bench::connect_to_port(std::stoul(argv[1]));
    bench::run_client(sockets, sockets.size(), argv[3]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
