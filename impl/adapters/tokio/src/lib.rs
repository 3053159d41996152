//! Tokio, as a current-thread runtime in which every handle and request is a local task. Timers,
//! the blocking pool, wake-ups and sockets are Tokio's own. It has no turns, so no run modes are
//! offered.

mod abi;
mod connections;
mod event_loop;
mod handle;
mod stream;

use std::ffi::{c_void, CString};
use std::os::raw::c_char;

use abi::{Adapter, StreamPair, UnixSockets};

static STREAM_PAIR: StreamPair = StreamPair { open: connections::open_pair };
static UNIX_SOCKETS: UnixSockets =
    UnixSockets { listen: connections::unix_listen, connect: connections::unix_connect };

unsafe extern "C" fn extension(name: *const c_char) -> *const c_void {
    match abi::bytes_of(name) {
        b"stream-pair" => std::ptr::addr_of!(STREAM_PAIR).cast(),
        b"unix-sockets" => std::ptr::addr_of!(UNIX_SOCKETS).cast(),
        _ => std::ptr::null(),
    }
}

/// Tokio does not export its version, so this is the one that Cargo chose.
fn tokio_version() -> &'static str {
    let entry = include_str!("../Cargo.lock").split_once("name = \"tokio\"\n");
    entry.and_then(|(_, rest)| rest.split('"').nth(1)).unwrap_or_default()
}

fn lasting(text: &str) -> *const c_char {
    CString::new(text).unwrap_or_default().into_raw()
}

#[no_mangle]
extern "C" fn loopcheck_adapter() -> &'static Adapter {
    Box::leak(Box::new(Adapter {
        abi_version: abi::ABI_VERSION,
        name: lasting("tokio"),
        version: lasting(tokio_version()),
        emulated: lasting("check close ref"),
        create: event_loop::create,
        destroy: event_loop::destroy,
        run: event_loop::run,
        alive: event_loop::alive,
        now: event_loop::now,
        check_set: event_loop::check_set,
        timer_open: handle::timer_open,
        timer_start: handle::timer_start,
        timer_stop: handle::stop,
        set_ref: handle::set_ref,
        close: handle::close,
        work_submit: event_loop::work_submit,
        wakeup_open: handle::wakeup_open,
        wakeup_send: handle::wakeup_send,
        tcp_listen: connections::tcp_listen,
        tcp_connect: connections::tcp_connect,
        tcp_address: connections::tcp_address,
        tcp_nodelay: connections::tcp_nodelay,
        read_start: stream::read_start,
        read_stop: handle::stop,
        try_write: stream::try_write,
        write: stream::write,
        shutdown: stream::shutdown,
        extension,
    }))
}
