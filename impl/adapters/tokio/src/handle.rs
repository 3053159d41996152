//! What Tokio lacks: handles with references and close callbacks. A handle is active while it has a
//! task that watches for its events. Timers and wake-ups need little more.

use std::cell::Cell;
use std::future::Future;
use std::os::raw::c_int;
use std::rc::{Rc, Weak};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::task::{yield_now, JoinHandle};
use tokio::time::{sleep_until, Instant};

use crate::abi::*;
use crate::connections::Listener;
use crate::stream::Stream;

/// Beyond any process's life, and within Tokio's arithmetic.
const LONGEST_TIMEOUT_MS: u64 = 100 * 365 * 24 * 3600 * 1000;

pub enum Kind {
    Timer(Callback, User),
    Wakeup(Notify),
    Listener(Listener),
    Stream(Stream),
}

pub struct Handle {
    pub owner: LoopRef,
    pub kind: Kind,
    this: Weak<Handle>,
    watcher: Cell<Option<JoinHandle<()>>>,
    stops: Cell<u64>,
    active: Cell<bool>,
    referenced: Cell<bool>,
}

impl Handle {
    /// `Rc::into_raw` hands it to the caller, and `close` takes it back.
    pub fn new(owner: LoopRef, kind: Kind) -> Rc<Self> {
        Rc::new_cyclic(|this| Handle {
            owner,
            kind,
            this: this.clone(),
            watcher: Cell::new(None),
            stops: Cell::new(0),
            active: Cell::new(false),
            referenced: Cell::new(true),
        })
    }

    pub fn share(&self) -> Rc<Self> {
        self.this.upgrade().expect("a handle lasts until its close callback")
    }

    /// Replaces the task that watches for the handle's events.
    pub fn watch<Task: Future<Output = ()> + 'static>(&self, task: impl FnOnce(Rc<Self>) -> Task) {
        stop(self);
        self.set_flag(&self.active, true);
        self.watcher.set(Some(self.owner.spawn(task(self.share()))));
    }

    /// Calls back from the watcher, and returns whether that may go on. Tokio aborts a running task
    /// only when it next has to wait.
    pub fn report(&self, callback: impl FnOnce()) -> bool {
        let stops = self.stops.get();
        self.owner.call(callback);
        self.stops.get() == stops
    }

    fn set_flag(&self, flag: &Cell<bool>, value: bool) {
        let holds = || i64::from(self.active.get() && self.referenced.get());
        let before = holds();
        flag.set(value);
        self.owner.add_holds(holds() - before);
    }
}

pub extern "C" fn stop(handle: &Handle) {
    handle.set_flag(&handle.active, false);
    handle.stops.set(handle.stops.get() + 1);
    if let Some(watcher) = handle.watcher.take() {
        watcher.abort();
    }
}

pub extern "C" fn set_ref(handle: &Handle, referenced: c_int) {
    handle.set_flag(&handle.referenced, referenced != 0);
}

pub unsafe extern "C" fn close(handle: *const Handle, on_close: Option<Callback>, user: User) {
    let handle = Rc::from_raw(handle);
    let owner = handle.owner;
    stop(&handle);
    match &handle.kind {
        Kind::Listener(listener) => listener.close(),
        Kind::Stream(stream) => stream.close(),
        Kind::Timer(..) | Kind::Wakeup(_) => {}
    }
    owner.add_holds(1);
    owner.spawn(async move {
        if let Kind::Stream(stream) = &handle.kind {
            stream.cancel_requests();
        }
        owner.add_holds(-1);
        owner.call(|| on_close.map_or((), |on_close| on_close(user)));
    });
}

pub extern "C" fn timer_open(owner: LoopRef, on_timeout: Callback, user: User) -> *const Handle {
    Rc::into_raw(Handle::new(owner, Kind::Timer(on_timeout, user)))
}

pub extern "C" fn timer_start(timer: &Handle, timeout_ms: u64) {
    let deadline = Instant::now() + Duration::from_millis(timeout_ms.min(LONGEST_TIMEOUT_MS));
    if let Kind::Timer(on_timeout, user) = timer.kind {
        timer.watch(|timer| async move {
            sleep_until(deadline).await;
            stop(&timer);
            timer.report(|| on_timeout(user));
        });
    }
}

fn notifier(wakeup: &Handle) -> &Notify {
    match &wakeup.kind {
        Kind::Wakeup(notify) => notify,
        _ => panic!("the handle is not a wake-up"),
    }
}

pub unsafe extern "C" fn wakeup_open(
    owner: LoopRef,
    on_wakeup: Callback,
    user: User,
    result: Opened,
) -> Status {
    let wakeup = Handle::new(owner, Kind::Wakeup(Notify::new()));
    wakeup.watch(|wakeup| async move {
        loop {
            notifier(&wakeup).notified().await;
            wakeup.report(|| on_wakeup(user));
            // A callback that sends again would otherwise keep every other task from running.
            yield_now().await;
        }
    });
    *result = Rc::into_raw(wakeup);
    OK
}

/// Any thread may call this, since it touches nothing but the `Notify`.
pub extern "C" fn wakeup_send(wakeup: &Handle) {
    notifier(wakeup).notify_one();
}
