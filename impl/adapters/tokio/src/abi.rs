//! The types and codes of adapter.h.

use std::ffi::{c_void, CStr};
use std::io;
use std::net::SocketAddr;
use std::os::raw::{c_char, c_int};

use crate::event_loop::Loop;
use crate::handle::Handle;

pub const ABI_VERSION: u32 = 1;

pub type Status = i32;
pub const OK: Status = 0;
pub const UNKNOWN: Status = -4094;
pub const EOF: Status = -4095;

pub const CHECK_OFF: c_int = 0;
pub const CHECK_BUSY: c_int = 2;

/// The caller's own pointer, which the adapter only hands back.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct User(*mut c_void);

// SAFETY: the adapter never reads through it.
unsafe impl Send for User {}

pub type Callback = extern "C" fn(User);
pub type StatusCallback = extern "C" fn(User, Status);
pub type ConnectionCallback = extern "C" fn(User, Status, *const Handle);
pub type ReadCallback = extern "C" fn(User, i64, *const u8);

/// A loop outlives its handles and requests, so they may all keep this.
pub type LoopRef = &'static Loop;
/// Where a call puts the handle that it opens.
pub type Opened = *mut *const Handle;

/// The interface's codes are Linux's errno values, negated.
pub fn status_of(error: &io::Error) -> Status {
    match error.raw_os_error() {
        Some(code) => -code,
        None if error.kind() == io::ErrorKind::InvalidInput => -libc::EINVAL,
        None => UNKNOWN,
    }
}

pub fn to_status(result: io::Result<()>) -> Status {
    result.map_or_else(|error| status_of(&error), |()| OK)
}

#[repr(C)]
pub struct Address {
    ip: [u8; 46],
    port: u16,
}

impl Address {
    pub fn parse(&self) -> io::Result<SocketAddr> {
        let text = self.ip.split(|&byte| byte == 0).next().unwrap_or_default();
        let ip = String::from_utf8_lossy(text).parse();
        let ip = ip.map_err(|_| io::ErrorKind::InvalidInput)?;
        Ok(SocketAddr::new(ip, self.port))
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        let text = address.ip().to_string();
        let mut ip = [0; 46];
        ip[..text.len()].copy_from_slice(text.as_bytes());
        Address { ip, port: address.port() }
    }
}

/// # Safety
/// `text` ends with a zero byte, and outlasts the result.
pub unsafe fn bytes_of<'a>(text: *const c_char) -> &'a [u8] {
    CStr::from_ptr(text).to_bytes()
}

type Listen<Where> =
    unsafe extern "C" fn(LoopRef, Where, c_int, ConnectionCallback, User, Opened) -> Status;
type Connect<Where> = unsafe extern "C" fn(LoopRef, Where, StatusCallback, User, Opened) -> Status;

#[repr(C)]
pub struct Adapter {
    pub abi_version: u32,
    pub name: *const c_char,
    pub version: *const c_char,
    pub emulated: *const c_char,
    pub create: unsafe extern "C" fn(*mut *mut Loop) -> Status,
    pub destroy: extern "C" fn(Box<Loop>),
    pub run: extern "C" fn(LoopRef),
    pub alive: extern "C" fn(LoopRef) -> c_int,
    pub now: extern "C" fn(LoopRef) -> u64,
    pub check_set: extern "C" fn(LoopRef, c_int, Option<Callback>, User),
    pub timer_open: extern "C" fn(LoopRef, Callback, User) -> *const Handle,
    pub timer_start: extern "C" fn(&Handle, u64),
    pub timer_stop: extern "C" fn(&Handle),
    pub set_ref: extern "C" fn(&Handle, c_int),
    pub close: unsafe extern "C" fn(*const Handle, Option<Callback>, User),
    pub work_submit: extern "C" fn(LoopRef, Callback, StatusCallback, User) -> Status,
    pub wakeup_open: unsafe extern "C" fn(LoopRef, Callback, User, Opened) -> Status,
    pub wakeup_send: extern "C" fn(&Handle),
    pub tcp_listen: Listen<*const Address>,
    pub tcp_connect: Connect<*const Address>,
    pub tcp_address: unsafe extern "C" fn(&Handle, c_int, *mut Address) -> Status,
    pub tcp_nodelay: extern "C" fn(&Handle, c_int) -> Status,
    pub read_start: extern "C" fn(&Handle, ReadCallback, User) -> Status,
    pub read_stop: extern "C" fn(&Handle),
    pub try_write: unsafe extern "C" fn(&Handle, *const u8, usize) -> i64,
    pub write: unsafe extern "C" fn(&Handle, *const u8, usize, StatusCallback, User) -> Status,
    pub shutdown: extern "C" fn(&Handle, StatusCallback, User) -> Status,
    pub extension: unsafe extern "C" fn(*const c_char) -> *const c_void,
}

#[repr(C)]
pub struct StreamPair {
    pub open: unsafe extern "C" fn(LoopRef, Opened, Opened) -> Status,
}

#[repr(C)]
pub struct UnixSockets {
    pub listen: Listen<*const c_char>,
    pub connect: Connect<*const c_char>,
}
