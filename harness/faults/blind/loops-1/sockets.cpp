#include <sys/socket.h>
#include <unistd.h>

#include "witness.hpp"

namespace faults {

// An empty write does not queue, and is called back ahead of an earlier write that is blocked.
FAULT(empty_write_jumps_queue) {
  around(Op::write, [](Step& step) {
    const bool is_behind = step.handle->requests > 0 && step.handle->last(Op::write) > 65'536;
    step.value == 0 && is_behind && !step.handle->closing ? answer(step, LC_OK, Until::next_turn)
                                                          : step.proceed();
  });
}
WITNESS(empty_write_jumps_queue) {
  Scene scene;
  lc_handle* stream = scene.pair().first;
  write(stream, more_than_fits);
  write(stream, 0, "empty");
  scene.turns();
}

// Starting to read a stream that is already reading keeps the old callback.
FAULT(second_read_start_is_ignored) {
  skip(Op::read_start, [](Step& step) { return step.handle->active; });
}
WITNESS(second_read_start_is_ignored) {
  Scene scene;
  const auto [near, far] = scene.pair();
  read(near, "old");
  read(near, "new");
  write(far, 1);
  scene.turns();
}

// A stream that another stream's read callback stops still gets the data that this poll found.
FAULT(read_stop_by_neighbour_is_late) {
  delay(Op::read_stop, Until::timers, [](Step& step) {
    return step.handle->active && step.inside(Op::on_read) && !step.inside_own(Op::on_read);
  });
  before(Op::read_start, [](Step& step) { run_deferred(*step.loop); });
}
WITNESS(read_stop_by_neighbour_is_late) {
  Scene scene;
  const auto ends = scene.pair();
  read(ends.first, [&] {
    note("read");
    api().read_stop(ends.second);
  });
  read(ends.second, [&] {
    note("read");
    api().read_stop(ends.first);
  });
  for (lc_handle* end : {ends.first, ends.second}) write(end, 1);
  scene.turns();
}

// A stream that is read again after its end never reports the end a second time.
FAULT(end_is_reported_once) {
  skip(Op::read_start, [](Step& step) {
    return step.handle->last(Op::on_read) == LC_EOF && !step.handle->closing;
  });
}
WITNESS(end_is_reported_once) {
  Scene scene;
  const auto [near, far] = scene.pair();
  shutdown(far);
  for (int count = 0; count < 2; ++count) {
    read(near, "read");
    scene.turns();
  }
}

// Closing a stream from its own read callback reports its finished writes as cancelled.
FAULT(close_in_read_cancels_finished_write) {
  before(Op::close, [](Step& step) { step.handle->mark = step.inside_own(Op::on_read); });
  before(Op::on_written, [](Step& step) {
    if (step.handle->mark != 0) step.value = LC_ECANCELED;
  });
}
WITNESS(close_in_read_cancels_finished_write) {
  Scene scene;
  const auto ends = scene.pair();
  read(ends.first, [&] {
    write(ends.first, 1, "written");
    close(ends.first);
  });
  write(ends.second, 1);
  scene.turns();
}

// A second shutdown, after the first has finished, is accepted and succeeds.
FAULT(second_shutdown_succeeds) {
  around(Op::shutdown, [](Step& step) {
    step.handle->count(Op::on_shutdown) > 0 && !step.handle->closing
        ? answer(step, LC_OK, Until::next_turn)
        : step.proceed();
  });
}
WITNESS(second_shutdown_succeeds) {
  Scene scene;
  lc_handle* stream = scene.pair().first;
  for (int count = 0; count < 2; ++count) {
    shutdown(stream, "shutdown");
    scene.turns();
  }
}

// After a stream stops reading from its own write callback, the loop spins until it reads again.
FAULT(read_stop_in_write_callback_spins) {
  before(Op::read_stop, [](Step& step) {
    if (step.handle->active && step.inside_own(Op::on_written)) spin(*step.handle);
  });
  before(Op::read_start, [](Step& step) { spin(*step.handle, false); });
}
WITNESS(read_stop_in_write_callback_spins) {
  Scene scene;
  lc_handle* stream = scene.pair().first;
  read(stream);
  write(stream, 1, [&] { api().read_stop(stream); });
  scene.note_spinning();
}

// A reset is read as a clean end of the stream once the stream has shut down its own side.
FAULT(reset_after_shutdown_is_end) {
  before(Op::on_read, [](Step& step) {
    if (step.value == LC_ECONNRESET && step.handle->count(Op::shutdown) > 0) step.value = LC_EOF;
  });
}
WITNESS(reset_after_shutdown_is_end) {
  Scene scene;
  const auto [near, far] = scene.pair();
  write(near, 1);
  shutdown(near);
  scene.turns();
  close(far);
  read(near, "read");
  scene.turns();
}

// A shutdown that waits behind a blocked write is reported as a success when close cancels it.
FAULT(cancelled_shutdown_succeeds) {
  before(Op::on_shutdown, [](Step& step) {
    if (step.value == LC_ECANCELED && step.handle->last(Op::on_written) == LC_ECANCELED)
      step.value = LC_OK;
  });
}
WITNESS(cancelled_shutdown_succeeds) {
  Scene scene;
  lc_handle* stream = scene.pair().first;
  write(stream, more_than_fits);
  shutdown(stream, "shutdown");
  close(stream);
  scene.turns();
}

// A stream whose read has failed with an error still holds the loop.
FAULT(read_error_holds_loop) {
  before(Op::on_read, [](Step& step) {
    if (step.value < 0 && step.value != LC_EOF) hold(*step.handle, step.handle->referenced);
  });
}
WITNESS(read_error_holds_loop) {
  Scene scene;
  const auto [near, far] = scene.pair();
  write(near, 1);
  close(far);
  read(near, "read");
  scene.turns();
  scene.note_alive();
}

// A stream that an unreferenced listener accepts starts out unreferenced.
FAULT(accepted_inherits_unref) {
  before(Op::on_connection, [](Step& step) {
    if (step.accepted != nullptr && !step.handle->referenced)
      sound().core.set_ref(step.accepted->inner, 0);
  });
}
WITNESS(accepted_inherits_unref) {
  Scene scene;
  api().set_ref(scene.listen([&] { read(scene.accepted); }), 0);
  scene.connect();
  scene.turns();
  scene.note_alive();
}

// Closing a Unix-domain stream before its connect callback reports success instead of ECANCELED.
FAULT(closed_unix_connect_succeeds) {
  before(Op::on_connect, [](Step& step) {
    if (step.value == LC_ECANCELED && !step.handle->path.empty()) step.value = LC_OK;
  });
}
WITNESS(closed_unix_connect_succeeds) {
  Scene scene;
  scene.listen({}, "socket");
  close(scene.connect("connect", "socket"));
  scene.turns();
}

// A Unix-domain listen that fails because the path is in use removes the other listener's path.
FAULT(failed_listen_unlinks_path) {
  after(Op::listen, [](Step& step) {
    if (step.result == LC_EADDRINUSE && !step.handle->path.empty())
      unlink(step.handle->path.c_str());
  });
}
WITNESS(failed_listen_unlinks_path) {
  Scene scene;
  scene.listen({}, "socket");
  scene.listen({}, "socket");
  note("access", access("socket", F_OK));
}

// A TCP stream whose connect was refused leaks its descriptor when its callback closes it.
FAULT(refused_connect_leaks) {
  before(Op::close, [](Step& step) {
    if (step.inside_own(Op::on_connect) && step.loop->callback->value == LC_ECONNREFUSED)
      leak_descriptor();
  });
}
WITNESS(refused_connect_leaks) {
  Scene scene;
  api().tcp_address(scene.bind(), 0, &scene.address);
  lc_handle* stream = scene.connect([&] { close(stream); });
  scene.run();
  note_open_descriptors();
}

// Connecting a socket whose bind found the address in use is refused at once, with no callback.
FAULT(delayed_bind_error_is_immediate) {
  skip(
      Op::connect,
      [](Step& step) {
        lc_address local{};
        return step.handle->count(Op::bind) > 0 && step.handle->requests == 0 &&
               sound().core.tcp_address(step.handle->inner, 0, &local) == LC_EADDRINUSE;
      },
      LC_EADDRINUSE);
}
WITNESS(delayed_bind_error_is_immediate) {
  Scene scene;
  scene.listen();
  connect(scene.bind(scene.address.port), scene.address, "connect");
  scene.turns();
}

// Resetting a stream that has a write outstanding closes it gracefully instead.
FAULT(reset_with_write_is_graceful) {
  before(Op::reset, [](Step& step) {
    if (step.handle->requests > 0 && step.handle->count(Op::write) > 0 &&
        step.handle->count(Op::shutdown) == 0)
      step.value = 0;
  });
}
WITNESS(reset_with_write_is_graceful) {
  Scene scene;
  scene.listen();
  lc_handle* stream = scene.connect();
  scene.turns();
  write(stream, 0);
  wrapped().tcp_sockets.reset(stream, nullptr, nullptr);
  read(scene.accepted, "read");
  scene.turns();
}

// An empty datagram is dropped by a socket that is connected.
FAULT(connected_drops_empty_datagram) {
  skip(Op::on_datagram,
       [](Step& step) { return step.value == 0 && step.handle->count(Op::udp_connect) > 0; });
}
WITNESS(connected_drops_empty_datagram) {
  Scene scene;
  lc_handle* socket = scene.udp();
  wrapped().udp.connect(socket, &scene.address);
  receive(socket, "datagram");
  send(socket, nullptr, 0);
  scene.turns();
}

// Stopping a datagram socket from its own callback discards the next datagram that was waiting.
FAULT(receive_stop_loses_datagram) {
  before(Op::receive_stop,
         [](Step& step) { step.handle->mark = step.inside_own(Op::on_datagram); });
  before(Op::send, [](Step& step) {
    for (Handle* each : step.loop->handles) each->mark = 0;
  });
  before(Op::try_send, [](Step& step) {
    for (Handle* each : step.loop->handles) each->mark = 0;
  });
  skip(Op::on_datagram, [](Step& step) { return step.handle->mark.exchange(0) != 0; });
}
WITNESS(receive_stop_loses_datagram) {
  Scene scene;
  lc_handle* socket = scene.udp();
  for (const size_t size : {1, 2, 3}) send(socket, &scene.address, size);
  receive(socket, [&] { wrapped().udp.receive_stop(socket); });
  scene.turns();
  receive(socket, "datagram");
  scene.turns();
}

// A datagram that is too large is refused at once, instead of through its callback.
FAULT(oversized_send_is_refused) {
  skip(Op::send, [](Step& step) { return step.value > 65'527; }, LC_EMSGSIZE);
}
WITNESS(oversized_send_is_refused) {
  Scene scene;
  lc_handle* socket = scene.udp();
  send(socket, &scene.address, 70'000, "sent");
  scene.turns();
}

// A datagram send that fails makes the next one on the socket report the same error.
FAULT(send_error_is_sticky) {
  before(Op::on_sent, [](Step& step) {
    const int64_t earlier = step.handle->mark.exchange(step.value);
    if (step.value == LC_OK) step.value = earlier;
  });
}
WITNESS(send_error_is_sticky) {
  Scene scene;
  lc_handle* socket = scene.udp();
  send(socket, &scene.address, 70'000);
  send(socket, &scene.address, 1, "sent");
  scene.turns();
}

}  // namespace faults
