// Child processes.
#include "support/children.hpp"
#include "support/case.hpp"

namespace native {
namespace {

NATIVE_CASE(children, finished_child_in_order,
            .claim = "For a child that has finished, the order is data, exit, check, end.",
            .rules = "CHILD-2 POLL-3 VER-5", .needs = "streams processes", .tier = quirk) {
  const Child child = shell(*this, "echo output; exit 3", noting_exit(*this));
  read(child.pipes[1], noting("read"));
  wait_until_finished(child);
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "read, exit 3, check, read EOF");
}

NATIVE_CASE(children, exit_is_last_in_batch,
            .claim = "A child's exit is reported in poll, after a wake-up that was sent later.",
            .rules = "POLL-3 CHILD-2", .needs = "wakeups processes") {
  Handle* waker = unref(wakeup(noting("wake-up")));
  immediate([&] {
    wait_until_finished(shell(*this, "exit 0", noting_exit(*this)));
    wake(waker);
    trace_turns(1);
  });
  run();
  EXPECT_EQ(trace, "wake-up, exit 0, check");
}

NATIVE_CASE(children, missing_program_has_no_exit,
            .claim = "A missing program is refused at once, and no exit is reported for it.",
            .rules = "CHILD-1", .needs = "streams processes", .tier = contract) {
  const char* const arguments[] = {"missing", nullptr};
  const Child child = spawn({.file = "./no such program",
                             .arguments = arguments,
                             .stdio = {LC_STDIO_IGNORE, LC_STDIO_PIPE, LC_STDIO_IGNORE}},
                            noting_exit(*this));
  EXPECT_EQ(child.status, LC_ENOENT);
  if (child.pipes[1] != nullptr) read(child.pipes[1], noting("read"));
  run();
  EXPECT_EQ(trace, child.pipes[1] != nullptr ? "read EOF" : "");
}

NATIVE_CASE(children, pipes_carry_both_ways,
            .claim = "A child reads its input to the end, and all of its output arrives.",
            .rules = "CHILD-2", .needs = "streams processes", .tier = documented,
            .cites = "libuv:process#c.uv_stdio_flags libuv:stream#c.uv_shutdown") {
  const Child child = shell(*this, "cat", noting_exit(*this));
  const std::string sent(size_t{1} << 20, 'x');
  size_t received = 0;
  write(child.pipes[0], sent);
  shutdown(child.pipes[0]);
  read(child.pipes[1], [&](lc_status, std::string_view bytes) { received += bytes.size(); });
  run();
  EXPECT_EQ(trace, "exit 0");
  EXPECT_EQ(received, sent.size());
}

NATIVE_CASE(children, counts_until_exit,
            .claim = "A running child keeps the loop alive, unless it is unreferenced.",
            .rules = "LOOP-7", .needs = "processes", .tier = documented,
            .cites = "libuv:handle#reference-counting") {
  const Child child = shell(*this, "read line; exit 5", noting_exit(*this));
  EXPECT_TRUE(alive());
  unref(child.process);
  run();
  note("returned");
  ref(child.process);
  close(child.pipes[0]);
  run();
  EXPECT_EQ(trace, "returned, exit 5");
}

NATIVE_CASE(children, simultaneous_exits_all_reported,
            .claim = "Children that finished together are all reported in one turn, oldest first.",
            .rules = "CHILD-2 POLL-3", .needs = "processes") {
  for (const char* script : {"exit 1", "exit 2", "exit 3"}) {
    wait_until_finished(shell(*this, script, noting_exit(*this)));
  }
  trace_turns(1);
  run();
  EXPECT_EQ(trace, "exit 1, exit 2, exit 3, check");
}

NATIVE_CASE(children, inner_loop_leaves_outer_children,
            .claim = "A loop that waits for its own child takes no exit from the loop around it.",
            .rules = "CHILD-3", .needs = "processes", .tier = contract) {
  immediate([&] {
    wait_until_finished(shell(*this, "exit 1", noting_exit(*this)));
    Loop inner(api);
    shell(inner, "exit 2", noting_exit(*this));
    inner.run();
  });
  run();
  EXPECT_EQ(trace, "exit 2, exit 1");
}

NATIVE_CASE(children, inherit_no_sockets, .claim = "A child holds none of the loop's sockets open.",
            .rules = "CLOSE-3", .needs = "streams processes") {
  const std::pair clients_side = tcp_pair();
  const std::pair servers_side = tcp_pair();
  const Child child = shell(*this, "read line");
  unref(child.process);
  close(clients_side.first);
  close(servers_side.second);
  read(clients_side.second, noting("read"));
  read(servers_side.first, noting("read"));
  run();
  EXPECT_EQ(trace, "read EOF, read EOF");
  ref(child.process);
  close(child.pipes[0]);
  run();
}

NATIVE_CASE(children, failed_spawn_spares_the_others,
            .claim = "A running child's exit is still reported after another could not be started.",
            .rules = "CHILD-1 CHILD-2", .needs = "streams processes", .tier = documented,
            .cites = "libuv:process#c.uv_process_options_t.exit_cb libuv:process#c.uv_spawn") {
  const Child running = shell(*this, "read line; exit 4", noting_exit(*this));
  const char* const arguments[] = {"missing", nullptr};
  EXPECT_EQ(spawn({.file = "./no such program", .arguments = arguments}).status, LC_ENOENT);
  close(running.pipes[0]);
  run();
  EXPECT_EQ(trace, "exit 4");
}

NATIVE_CASE(
    children, closed_in_batch_spares_the_next,
    .claim = "A finished child is reported although an exit callback has closed the one before it.",
    .rules = "CHILD-2 POLL-4", .needs = "processes") {
  Child second{};
  wait_until_finished(
      shell(*this, "exit 1", [&](int, int) { close(second.process, noting("close")); }));
  second = shell(*this, "exit 2", noting_exit(*this));
  wait_until_finished(second);
  wait_until_finished(shell(*this, "exit 3", noting_exit(*this)));
  run();
  EXPECT_EQ(trace, "exit 3, close");
}

NATIVE_CASE(children, first_exit_closes_all,
            .claim = "An exit callback may close all of the children that finished together.",
            .rules = "CHILD-2 POLL-4", .needs = "processes", .tier = contract) {
  Child children[3];
  for (Child& child : children) {
    child = shell(*this, "exit 0", [&](int, int) {
      note("exit");
      for (const Child& each : children) close(each.process, noting("close"));
    });
    wait_until_finished(child);
  }
  run();
  EXPECT_EQ(trace, "exit, close, close, close");
}

NATIVE_CASE(children, highest_exit_code, .claim = "An exit code of 255 is reported as it is.",
            .rules = "CHILD-4", .needs = "processes", .tier = documented,
            .cites = "libuv:process#c.uv_exit_cb", .shape = true) {
  shell(*this, "exit 255", noting_exit(*this));
  run();
  EXPECT_EQ(trace, "exit 255");
}

NATIVE_CASE(
    children, outlives_its_handle,
    .claim = "A child goes on answering through its pipes after its handle has been closed.",
    .rules = "CHILD-4 CLOSE-1", .needs = "streams processes") {
  const Child child = shell(*this, "read line; printf $line", noting_exit(*this));
  close(child.process, [&] { write(child.pipes[0], "x\n"); });
  read(child.pipes[1], noting("read"));
  run();
  EXPECT_EQ(trace, "read, read EOF");
}

NATIVE_CASE(children, missing_folder_is_refused,
            .claim = "A child whose folder does not exist is refused, and does not run elsewhere.",
            .rules = "CHILD-4 CHILD-1", .needs = "processes", .shape = true) {
  const char* const arguments[] = {"sh", "-c", "exit 0", nullptr};
  const Child child =
      spawn({.file = shell_program, .arguments = arguments, .directory = "./no such folder"},
            noting_exit(*this));
  EXPECT_EQ(child.status, LC_ENOENT);
  run();
  EXPECT_EQ(trace, "");
}

NATIVE_CASE(children, ignored_output_takes_writes,
            .claim = "A child can write to the standard streams that its parent ignores.",
            .rules = "CHILD-4", .needs = "processes", .tier = documented,
            .cites = "libuv:process#c.uv_stdio_flags", .shape = true) {
  const char* const arguments[] = {"sh", "-c", "echo out && echo error >&2", nullptr};
  spawn({.file = shell_program,
         .arguments = arguments,
         .stdio = {LC_STDIO_IGNORE, LC_STDIO_IGNORE, LC_STDIO_IGNORE}},
        noting_exit(*this));
  run();
  EXPECT_EQ(trace, "exit 0");
}

NATIVE_CASE(children, kill_after_exit_finds_nobody,
            .claim = "A child whose exit has been reported can no longer be sent a signal.",
            .rules = "CHILD-2", .needs = "processes") {
  const Child child = shell(*this, "read line");
  EXPECT_EQ(offered<lc_processes>().kill(child.process->raw, 0), LC_OK);
  close(child.pipes[0]);
  run();
  EXPECT_EQ(offered<lc_processes>().kill(child.process->raw, 0), LC_ESRCH);
}

NATIVE_CASE(children, closed_child_spares_the_others,
            .claim = "Closing one child's handle leaves the exit of another to be reported.",
            .rules = "CHILD-2", .needs = "processes", .tier = documented,
            .cites = "libuv:process#c.uv_process_options_t.exit_cb") {
  const Child waiting = shell(*this, "read line; exit 2", noting_exit(*this));
  const Child quick = shell(*this, "exit 1");
  quick.process->on_exit = [&](int, int) {
    close(quick.process, [&] { close(waiting.pipes[0]); });
  };
  run();
  EXPECT_EQ(trace, "exit 2");
}

NATIVE_CASE(children, spawn_after_the_last_has_closed,
            .claim = "A child is reported although the loop had closed all of its earlier ones.",
            .rules = "CHILD-2", .needs = "processes", .tier = documented,
            .cites = "libuv:process#c.uv_process_options_t.exit_cb") {
  for (const char* script : {"exit 1", "exit 2"}) {
    const Child child = shell(*this, script, noting_exit(*this));
    run();
    close(child.process);
    run();
  }
  EXPECT_EQ(trace, "exit 1, exit 2");
}

}  // namespace
}  // namespace native
