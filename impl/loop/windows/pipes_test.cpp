// What sets named pipes apart from Unix-domain sockets. The cases test what they share.
#include "windows/pipes.hpp"

#include <fstream>
#include <thread>

#include "backend_test.hpp"

namespace refloop::detail {
namespace {

ON_EVERY_BACKEND(NamedPipes);

std::string own_pipe_name() {
  return R"(\\.\pipe\refloop-test-)" + std::to_string(GetCurrentProcessId());
}

// A server such as Node's, with one instance that carries bytes.
OwnedHandle serve_bytes(const std::string& name) {
  return own(CreateNamedPipeA(name.c_str(), PIPE_ACCESS_DUPLEX, PIPE_TYPE_BYTE,
                              PIPE_UNLIMITED_INSTANCES, 4096, 4096, 0, nullptr));
}

// The end of the stream, or an error, is added by its name.
void collect_text(Stream& stream, std::string& text) {
  stream.read_start([&text](Status status, std::string_view bytes) {
    text += status == Status::ok ? bytes : name_of(status);
  });
}

TEST_P(NamedPipes, OneDirectionEndsAloneAndStaysEnded) {
  const std::array<Stream*, 2> pair = Stream::open_pair(loop()).value();
  std::string request;
  std::string reply;
  for (const char* part : {"a", "", "b"}) pair[0]->write(part);
  pair[0]->shutdown();
  for (int reading = 0; reading < 2; ++reading) {
    collect_text(*pair[1], request);
    loop().run();
  }
  EXPECT_EQ(request, "abEOFEOF");
  pair[1]->write("c", [&](Status) { pair[1]->close(); });
  collect_text(*pair[0], reply);
  loop().run();
  EXPECT_EQ(reply, "cEOF");
}

TEST_P(NamedPipes, AWriteThatIsRefusedLeavesNoByteForAReaderOnAnotherThread) {
  OneWayPipe pipe;
  ASSERT_EQ(pipe.open(GENERIC_READ), Status::ok);
  Stream& writer = Stream::open(loop());
  ASSERT_EQ(writer.adopt(socket_of(pipe.overlapped_end.release())), Status::ok);
  std::string received;
  std::thread reader([&] {
    std::array<char, 7001> buffer;
    DWORD size = 0;
    while (ReadFile(pipe.other_end.get(), buffer.data(), 7001, &size, nullptr) != FALSE) {
      received.append(buffer.data(), size);
    }
  });
  std::string sent;
  for (int attempt = 0; attempt < 1000; ++attempt) {
    const std::string block(50'000, static_cast<char>(attempt));
    sent.append(block, 0, *writer.try_write(block));
  }
  writer.close();
  reader.join();
  EXPECT_FALSE(sent.empty());
  EXPECT_TRUE(sent == received);
}

TEST_P(NamedPipes, AClientThatHasLeftIsStillAcceptedWithItsBytes) {
  std::string text;
  Listener* listener = nullptr;
  const auto on_connection = [&](Stream& stream) {
    collect_text(stream, text);
    listener->close();
  };
  listener = listen_on_path(loop(), own_pipe_name(), on_connection).value();
  std::ofstream(own_pipe_name(), std::ios::in) << "abc";
  loop().run();
  EXPECT_EQ(text, "abcEOF");
}

TEST_P(NamedPipes, APipeOfBytesRefusesToEndOneDirectionAndGoesOnReading) {
  OwnedHandle server = serve_bytes(own_pipe_name());
  Stream* client = connect_to_path(loop(), own_pipe_name(), {}).value();
  Status ended = Status::ok;
  client->shutdown([&](Status status) { ended = status; });
  loop().run();
  EXPECT_EQ(ended, Status::not_supported);

  std::string text;
  collect_text(*client, text);
  for (const std::string_view part : {"a", "", "b"}) {
    turn();
    DWORD size = 0;
    WriteFile(server.get(), part.data(), static_cast<DWORD>(part.size()), &size, nullptr);
  }
  server.reset();
  loop().run();
  EXPECT_EQ(text, "abEOF");
}

TEST_P(NamedPipes, ClientsOfABusyPipeWaitUntilItIsFreeOrTheyAreClosed) {
  const OwnedHandle taken = serve_bytes(own_pipe_name());
  std::vector<Status> log;
  const auto connect = [&] {
    return connect_to_path(loop(), own_pipe_name(), [&](Status status) { log.push_back(status); });
  };
  connect().value();
  connect().value();
  Stream* impatient = connect().value();
  turn();
  EXPECT_EQ(log, std::vector{Status::ok});
  impatient->close();
  const OwnedHandle free = serve_bytes(own_pipe_name());
  loop().run();
  EXPECT_EQ(log, (std::vector{Status::ok, Status::cancelled, Status::ok}));
}

TEST_P(NamedPipes, ANameMustBeShortUtf8) {
  for (const std::string& path : {std::string(), std::string(300, 'x'), std::string("\xff")}) {
    EXPECT_EQ(listen_on_path(loop(), path, {}).status(), Status::invalid_argument);
    EXPECT_EQ(connect_to_path(loop(), path, {}).status(), Status::invalid_argument);
  }
}

}  // namespace
}  // namespace refloop::detail
