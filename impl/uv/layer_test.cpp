// The layer as a program sees it, where the native cases do not reach. REFLOOP_BACKEND applies.
#include <gtest/gtest.h>
#include <poll.h>
#include <uv.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <thread>
#include <vector>

#include "posix/scratch_folder_test.hpp"

namespace {

template <class UvHandle>
uv_handle_t* as_handle(UvHandle& handle) {
  return reinterpret_cast<uv_handle_t*>(&handle);
}

class UvLoop : public uv_loop_t {
 public:
  UvLoop() : uv_loop_t{} { EXPECT_EQ(uv_loop_init(this), 0); }
  ~UvLoop() { EXPECT_EQ(uv_loop_close(this), 0); }

  void run() { uv_run(this, UV_RUN_DEFAULT); }
  void close_all() {
    const auto close = [](uv_handle_t* handle, void* /*argument*/) {
      if (!uv_is_closing(handle)) uv_close(handle, nullptr);
    };
    uv_walk(this, close, nullptr);
    run();
  }
};

void ignore(uv_fs_t* /*request*/) {}

TEST(Layer, LoopStaysOpenWhileItHasAHandleOrARequest) {
  UvLoop loop;
  uv_fs_t request;
  ASSERT_EQ(uv_fs_stat(&loop, &request, "/", ignore), 0);
  EXPECT_EQ(uv_loop_close(&loop), UV_EBUSY);
  loop.run();
  EXPECT_EQ(request.ptr, &request.statbuf);
  EXPECT_EQ(uv_cancel(reinterpret_cast<uv_req_t*>(&request)), UV_EBUSY);
  uv_fs_req_cleanup(&request);

  uv_signal_t never_started;
  uv_signal_init(&loop, &never_started);
  EXPECT_EQ(uv_loop_close(&loop), UV_EBUSY);
  loop.close_all();
}

TEST(Layer, FileRequestsOutliveTheirArguments) {
  const refloop::ScratchFolder folder;
  UvLoop loop;
  uv_fs_t request;
  uv_fs_mkstemp(&loop, &request, (folder / "XXXXXX").c_str(), ignore);
  loop.run();
  const auto file = static_cast<uv_file>(request.result);
  const std::string path = request.path;
  uv_fs_req_cleanup(&request);

  char byte = 'x';
  uv_fs_write(&loop, &request, file, std::vector(9, uv_buf_init(&byte, 1)).data(), 9, 0, ignore);
  loop.run();
  close(file);
  EXPECT_EQ(std::filesystem::file_size(path), 9);

  uv_fs_rename(&loop, &request, std::string(path).c_str(), (folder / "new").c_str(), ignore);
  loop.run();
  uv_fs_req_cleanup(&request);
  uv_fs_scandir(&loop, &request, (folder / "").c_str(), 0, ignore);
  loop.run();
  uv_dirent_t entry;
  ASSERT_EQ(uv_fs_scandir_next(&request, &entry), 0);
  EXPECT_STREQ(entry.name, "new");
  uv_fs_req_cleanup(&request);
}

TEST(Layer, BadArgumentsAreRefusedWithNoCallback) {
  UvLoop loop;
  uv_fs_t request;
  EXPECT_EQ(uv_fs_read(&loop, &request, 0, nullptr, 0, 0, ignore), UV_EINVAL);
  EXPECT_EQ(uv_fs_copyfile(&loop, &request, "a", "b", -1, ignore), UV_EINVAL);
  uv_getaddrinfo_t lookup;
  const auto on_found = [](uv_getaddrinfo_t*, int, addrinfo*) {};
  EXPECT_EQ(uv_getaddrinfo(&loop, &lookup, on_found, "", nullptr, nullptr), UV_EINVAL);
  EXPECT_FALSE(uv_loop_alive(&loop));
}

TEST(Layer, HugeTimeoutKeepsItsValue) {
  UvLoop loop;
  uv_timer_t timer;
  uv_timer_init(&loop, &timer);
  uv_timer_start(&timer, [](uv_timer_t*) {}, uint64_t{1} << 60, 0);
  EXPECT_EQ(uv_timer_get_due_in(&timer), uint64_t{1} << 60);
  loop.close_all();
}

TEST(Layer, AnotherThreadMaySendWhileAndAfterTheHandleCloses) {
  UvLoop loop;
  uv_async_t async;
  uv_async_init(&loop, &async, [](uv_async_t* sent) { uv_close(as_handle(*sent), nullptr); });
  std::jthread sender([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) uv_async_send(&async);
  });
  loop.run();
  EXPECT_EQ(uv_async_send(&async), 0);
  EXPECT_FALSE(uv_loop_alive(&loop));
}

TEST(Layer, EmbedderHearsOfAWakeup) {
  UvLoop loop;
  uv_async_t async;
  uv_async_init(&loop, &async, [](uv_async_t* sent) { uv_close(as_handle(*sent), nullptr); });
  pollfd backend = {.fd = uv_backend_fd(&loop), .events = POLLIN};
  uv_run(&loop, UV_RUN_NOWAIT);
  EXPECT_EQ(uv_backend_timeout(&loop), -1);
  uv_async_send(&async);
  // The poll backend has no descriptor.
  if (backend.fd >= 0) {
    EXPECT_EQ(poll(&backend, 1, -1), 1);
  }
  EXPECT_EQ(uv_run(&loop, UV_RUN_NOWAIT), 0);
}

// As one of Node's workers: its loop is made on the parent's thread, and ends in mid-flight.
struct Worker {
  void work() {
    start_child();
    uv_fs_poll_init(&loop, &poller);
    uv_fs_poll_start(
        &poller, [](uv_fs_poll_t*, int, const uv_stat_t*, const uv_stat_t*) {}, "/", 1);
    for (uv_fs_t& request : requests) uv_fs_stat(&loop, &request, "/", finish);
    uv_run(&loop, UV_RUN_NOWAIT);
    for (uv_fs_t& request : requests) uv_cancel(reinterpret_cast<uv_req_t*>(&request));
    uv_close(as_handle(poller), nullptr);
    uv_close(as_handle(input), nullptr);
    loop.run();
    loop.close_all();
  }

  // It never reads, so the write stays unfinished.
  void start_child() {
    static std::string bytes(1 << 20, 'x');
    std::array<const char*, 3> arguments = {"sleep", "100"};
    uv_pipe_init(&loop, &input, 0);
    uv_stdio_container_t stdio = {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_READABLE_PIPE),
                                  {.stream = reinterpret_cast<uv_stream_t*>(&input)}};
    const uv_process_options_t options = {
        .exit_cb = [](uv_process_t* ended, int64_t, int) { count(ended->loop); },
        .file = arguments[0],
        .args = const_cast<char**>(arguments.data()),
        .stdio_count = 1,
        .stdio = &stdio};
    ASSERT_EQ(uv_spawn(&loop, &child, &options), 0);
    const uv_buf_t buffer = {bytes.data(), bytes.size()};
    uv_write(&write, stdio.data.stream, &buffer, 1,
             [](uv_write_t* request, int) { count(request->handle->loop); });
    uv_process_kill(&child, SIGKILL);
  }

  static void count(uv_loop_t* of) { ++*static_cast<size_t*>(of->data); }
  static void finish(uv_fs_t* request) {
    count(request->loop);
    uv_fs_req_cleanup(request);
  }

  UvLoop loop;
  uv_process_t child;
  uv_pipe_t input;
  uv_write_t write;
  uv_fs_poll_t poller;
  std::array<uv_fs_t, 32> requests;
};

TEST(Layer, WorkersStartAndEndWithRequestsInFlight) {
  std::signal(SIGPIPE, SIG_IGN);
  const auto parent = [] {
    for (int round = 0; round < 5; ++round) {
      size_t callbacks = 0;
      Worker worker;
      worker.loop.data = &callbacks;
      std::thread(&Worker::work, &worker).join();
      EXPECT_EQ(callbacks, worker.requests.size() + 2);
    }
  };
  const std::array parents = {std::jthread(parent), std::jthread(parent), std::jthread(parent)};
}

}  // namespace
