//! Listening and connecting, over TCP and Unix-domain sockets.

use std::cell::RefCell;
use std::ffi::OsStr;
use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::os::raw::{c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::io::{AsRawFd, RawFd};
use std::path::PathBuf;
use std::rc::Rc;
use std::task::{Context, Poll};

use socket2::SockRef;
use tokio::net::{TcpListener, TcpSocket, TcpStream, UnixListener, UnixStream};

use crate::abi::*;
use crate::event_loop::Request;
use crate::handle::{Handle, Kind};
use crate::stream::{adopt, connect, AnySocket};

enum Listening {
    Tcp(TcpListener),
    Unix(UnixListener, PathBuf),
}

pub struct Listener(RefCell<Option<Listening>>);

impl Listener {
    pub fn close(&self) {
        if let Some(Listening::Unix(_, path)) = self.0.take() {
            // Someone else may have removed it.
            let _ = std::fs::remove_file(path);
        }
    }

    fn poll_accept(&self, context: &mut Context) -> Poll<io::Result<AnySocket>> {
        match &*self.0.borrow() {
            Some(Listening::Tcp(listener)) => {
                listener.poll_accept(context).map_ok(|(socket, _)| Box::pin(socket) as AnySocket)
            }
            Some(Listening::Unix(listener, _)) => {
                listener.poll_accept(context).map_ok(|(socket, _)| Box::pin(socket) as AnySocket)
            }
            None => Poll::Pending,
        }
    }
}

fn serve(
    owner: LoopRef,
    listening: Listening,
    on_connection: ConnectionCallback,
    user: User,
) -> *const Handle {
    let handle = Handle::new(owner, Kind::Listener(Listener(RefCell::new(Some(listening)))));
    handle.watch(|handle| async move {
        while let Kind::Listener(listener) = &handle.kind {
            let (status, stream) = match poll_fn(|context| listener.poll_accept(context)).await {
                Ok(socket) => (OK, adopt(owner, socket)),
                Err(error) => (status_of(&error), std::ptr::null()),
            };
            handle.report(|| on_connection(user, status, stream));
        }
    });
    Rc::into_raw(handle)
}

fn listen_on(address: SocketAddr, backlog: c_int) -> io::Result<Listening> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    socket.listen(backlog as u32).map(Listening::Tcp)
}

pub unsafe extern "C" fn tcp_listen(
    owner: LoopRef,
    address: *const Address,
    backlog: c_int,
    on_connection: ConnectionCallback,
    user: User,
    result: Opened,
) -> Status {
    let _entered = owner.enter();
    let listening = (*address).parse().and_then(|address| listen_on(address, backlog));
    to_status(listening.map(|listening| *result = serve(owner, listening, on_connection, user)))
}

pub unsafe extern "C" fn tcp_connect(
    owner: LoopRef,
    address: *const Address,
    on_connect: StatusCallback,
    user: User,
    result: Opened,
) -> Status {
    to_status((*address).parse().map(|peer| {
        *result = connect(owner, TcpStream::connect(peer), Request::start(owner, on_connect, user));
    }))
}

unsafe fn path_of(text: *const c_char) -> PathBuf {
    OsStr::from_bytes(bytes_of(text)).into()
}

/// Tokio chooses the backlog of such a listener itself.
pub unsafe extern "C" fn unix_listen(
    owner: LoopRef,
    path: *const c_char,
    _backlog: c_int,
    on_connection: ConnectionCallback,
    user: User,
    result: Opened,
) -> Status {
    let _entered = owner.enter();
    let path = path_of(path);
    to_status(UnixListener::bind(&path).map(|listener| {
        *result = serve(owner, Listening::Unix(listener, path), on_connection, user);
    }))
}

pub unsafe extern "C" fn unix_connect(
    owner: LoopRef,
    path: *const c_char,
    on_connect: StatusCallback,
    user: User,
    result: Opened,
) -> Status {
    let request = Request::start(owner, on_connect, user);
    *result = connect(owner, UnixStream::connect(path_of(path)), request);
    OK
}

pub unsafe extern "C" fn open_pair(owner: LoopRef, first: Opened, second: Opened) -> Status {
    let _entered = owner.enter();
    to_status(UnixStream::pair().map(|(one, other)| {
        *first = adopt(owner, Box::pin(one));
        *second = adopt(owner, Box::pin(other));
    }))
}

fn descriptor_of(handle: &Handle) -> io::Result<RawFd> {
    let descriptor = match &handle.kind {
        Kind::Stream(stream) => stream.descriptor(),
        Kind::Listener(listener) => match &*listener.0.borrow() {
            Some(Listening::Tcp(listener)) => Some(listener.as_raw_fd()),
            _ => None,
        },
        _ => None,
    };
    descriptor.ok_or_else(|| io::Error::from_raw_os_error(libc::ENOTCONN))
}

pub unsafe extern "C" fn tcp_address(
    handle: &Handle,
    of_peer: c_int,
    result: *mut Address,
) -> Status {
    to_status(descriptor_of(handle).and_then(|descriptor| {
        let socket = SockRef::from(&descriptor);
        let address = if of_peer != 0 { socket.peer_addr() } else { socket.local_addr() }?;
        result.write(address.as_socket().ok_or(io::ErrorKind::InvalidInput)?.into());
        Ok(())
    }))
}

pub extern "C" fn tcp_nodelay(handle: &Handle, enabled: c_int) -> Status {
    let descriptor = descriptor_of(handle);
    to_status(descriptor.and_then(|socket| SockRef::from(&socket).set_nodelay(enabled != 0)))
}
