//! Reading and writing. Tasks borrow the socket only while they poll it, so closing drops it at once.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::future::{poll_fn, Future};
use std::io;
use std::os::unix::io::{AsRawFd, RawFd};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::task::JoinHandle;

use crate::abi::*;
use crate::event_loop::Request;
use crate::handle::{stop, Handle, Kind};

/// Node reads this much at a time.
const READ_SIZE: usize = 64 * 1024;

pub trait Socket: AsyncRead + AsyncWrite + AsRawFd {}
impl<T: AsyncRead + AsyncWrite + AsRawFd> Socket for T {}

pub type AnySocket = Pin<Box<dyn Socket>>;

#[derive(Default)]
pub struct Stream {
    socket: RefCell<Option<AnySocket>>,
    /// The task that connects, or that works through `outgoing`.
    sender: Cell<Option<JoinHandle<()>>>,
    connecting: Cell<Option<Request>>,
    /// The bytes of each write, and `None` for a shutdown.
    outgoing: RefCell<VecDeque<(Option<&'static [u8]>, Request)>>,
    is_sending: Cell<bool>,
    sending_ended: Cell<bool>,
}

fn stream_of(handle: &Handle) -> &Stream {
    match &handle.kind {
        Kind::Stream(stream) => stream,
        _ => panic!("the handle is not a stream"),
    }
}

pub fn adopt(owner: LoopRef, socket: AnySocket) -> *const Handle {
    let stream = Stream { socket: RefCell::new(Some(socket)), ..Stream::default() };
    Rc::into_raw(Handle::new(owner, Kind::Stream(stream)))
}

pub fn connect<S: Socket + 'static>(
    owner: LoopRef,
    connection: impl Future<Output = io::Result<S>> + 'static,
    request: Request,
) -> *const Handle {
    let handle = Handle::new(owner, Kind::Stream(Stream::default()));
    let shared = handle.clone();
    let task = owner.spawn(async move {
        let stream = stream_of(&shared);
        let outcome = connection.await.map(|socket| {
            stream.socket.replace(Some(Box::pin(socket)));
        });
        stream.finish_connecting(to_status(outcome));
    });
    stream_of(&handle).connecting.set(Some(request));
    stream_of(&handle).sender.set(Some(task));
    Rc::into_raw(handle)
}

impl Stream {
    pub fn descriptor(&self) -> Option<RawFd> {
        self.socket.borrow().as_ref().map(|socket| socket.as_raw_fd())
    }

    pub fn close(&self) {
        self.socket.take();
        if let Some(sender) = self.sender.take() {
            sender.abort();
        }
    }

    pub fn cancel_requests(&self) {
        self.finish_connecting(-libc::ECANCELED);
        for (_, request) in self.outgoing.take() {
            request.finish(-libc::ECANCELED);
        }
    }

    fn finish_connecting(&self, status: Status) {
        if let Some(request) = self.connecting.take() {
            request.finish(status);
        }
    }

    /// On a closed stream this never ends, and the task's abort takes effect.
    async fn poll_socket<T>(
        &self,
        mut poll: impl FnMut(Pin<&mut dyn Socket>, &mut Context) -> Poll<T>,
    ) -> T {
        poll_fn(|context| match self.socket.borrow_mut().as_mut() {
            Some(socket) => poll(socket.as_mut(), context),
            None => Poll::Pending,
        })
        .await
    }

    async fn write_all(&self, mut bytes: &[u8]) -> io::Result<()> {
        loop {
            let sent =
                self.poll_socket(|socket, context| socket.poll_write(context, bytes)).await?;
            bytes = &bytes[sent..];
            if bytes.is_empty() {
                return Ok(());
            }
        }
    }

    async fn send_outgoing(&self) {
        let oldest = || self.outgoing.borrow().front().map(|entry| entry.0);
        while let Some(entry) = oldest() {
            let outcome = match entry {
                Some(bytes) => self.write_all(bytes).await,
                None => self.poll_socket(|socket, context| socket.poll_shutdown(context)).await,
            };
            let (_, request) = self.outgoing.borrow_mut().pop_front().expect("it was just sent");
            request.finish(to_status(outcome));
        }
        self.is_sending.set(false);
    }
}

pub extern "C" fn read_start(handle: &Handle, on_read: ReadCallback, user: User) -> Status {
    if stream_of(handle).descriptor().is_none() {
        return -libc::ENOTCONN;
    }
    handle.watch(|handle| async move {
        let mut memory = Vec::<u8>::with_capacity(READ_SIZE);
        loop {
            let mut buffer = ReadBuf::uninit(memory.spare_capacity_mut());
            let read = stream_of(&handle)
                .poll_socket(|socket, context| socket.poll_read(context, &mut buffer));
            let size = match read.await {
                Ok(()) if buffer.filled().is_empty() => EOF.into(),
                Ok(()) => buffer.filled().len() as i64,
                Err(error) => status_of(&error).into(),
            };
            if size < 0 {
                stop(&handle);
            }
            if !handle.report(|| on_read(user, size, buffer.filled().as_ptr())) || size < 0 {
                return;
            }
        }
    });
    OK
}

/// # Safety
/// The caller keeps the bytes until the call returns or, for a write, until its callback.
unsafe fn lent(bytes: *const u8, size: usize) -> &'static [u8] {
    if size == 0 {
        return &[];
    }
    std::slice::from_raw_parts(bytes, size)
}

/// Tokio's own try_write() makes no call until a poll has found the socket writable.
pub unsafe extern "C" fn try_write(handle: &Handle, bytes: *const u8, size: usize) -> i64 {
    let stream = stream_of(handle);
    let sent = match stream.descriptor() {
        None => Err(-libc::EBADF),
        Some(_) if !stream.outgoing.borrow().is_empty() => Err(-libc::EAGAIN),
        Some(socket) => SockRef::from(&socket).send(lent(bytes, size)).map_err(|e| status_of(&e)),
    };
    sent.map_or_else(i64::from, |count| count as i64)
}

fn enqueue(
    handle: &Handle,
    bytes: Option<&'static [u8]>,
    on_done: StatusCallback,
    user: User,
) -> Status {
    let stream = stream_of(handle);
    if stream.descriptor().is_none() {
        return -libc::ENOTCONN;
    }
    stream.outgoing.borrow_mut().push_back((bytes, Request::start(handle.owner, on_done, user)));
    if !stream.is_sending.replace(true) {
        let shared = handle.share();
        let task = handle.owner.spawn(async move { stream_of(&shared).send_outgoing().await });
        stream.sender.set(Some(task));
    }
    OK
}

pub unsafe extern "C" fn write(
    handle: &Handle,
    bytes: *const u8,
    size: usize,
    on_written: StatusCallback,
    user: User,
) -> Status {
    if stream_of(handle).sending_ended.get() {
        return -libc::EPIPE;
    }
    enqueue(handle, Some(lent(bytes, size)), on_written, user)
}

pub extern "C" fn shutdown(handle: &Handle, on_shutdown: StatusCallback, user: User) -> Status {
    if stream_of(handle).sending_ended.replace(true) {
        return -libc::ENOTCONN;
    }
    enqueue(handle, None, on_shutdown, user)
}
