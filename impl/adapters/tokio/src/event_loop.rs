//! A runtime that runs until nothing holds it. Checking is a task that yields once, which in Tokio
//! means that it waits for a poll of the I/O and time drivers.

use std::cell::Cell;
use std::future::Future;
use std::os::raw::c_int;

use tokio::runtime::{self, EnterGuard, Runtime};
use tokio::sync::Notify;
use tokio::task::{yield_now, JoinHandle, LocalSet};

use crate::abi::*;

pub struct Loop {
    tasks: LocalSet,
    runtime: Runtime,
    /// Referenced active handles, closing handles, requests and busy checking.
    holds: Cell<i64>,
    may_be_dead: Notify,
    on_check: Cell<Option<(Callback, User)>>,
    check_is_busy: Cell<bool>,
    check_is_spawned: Cell<bool>,
    /// A callback has run since the last check.
    check_is_owed: Cell<bool>,
}

impl Loop {
    pub fn spawn(&self, task: impl Future<Output = ()> + 'static) -> JoinHandle<()> {
        self.tasks.spawn_local(task)
    }

    /// Sockets register with the runtime that has been entered.
    pub fn enter(&self) -> EnterGuard<'_> {
        self.runtime.enter()
    }

    pub fn add_holds(&self, change: i64) {
        self.holds.set(self.holds.get() + change);
    }

    /// Every callback but the check goes through here.
    pub fn call(&'static self, callback: impl FnOnce()) {
        callback();
        self.check_is_owed.set(true);
        self.spawn_check();
        self.may_be_dead.notify_one();
    }

    fn spawn_check(&'static self) {
        if self.on_check.get().is_none() || self.check_is_spawned.replace(true) {
            return;
        }
        self.spawn(async move {
            yield_now().await;
            self.check_is_spawned.set(false);
            // Checking that was busy only for a moment earns no call, or the loop would spin.
            let is_due = self.check_is_owed.take() || self.check_is_busy.get();
            if let (true, Some((on_check, user))) = (is_due, self.on_check.get()) {
                on_check(user);
            }
            if self.check_is_busy.get() {
                self.spawn_check();
            }
            self.may_be_dead.notify_one();
        });
    }
}

/// It holds the loop from its start until its callback.
pub struct Request {
    owner: LoopRef,
    on_done: StatusCallback,
    user: User,
}

impl Request {
    pub fn start(owner: LoopRef, on_done: StatusCallback, user: User) -> Self {
        owner.add_holds(1);
        Request { owner, on_done, user }
    }

    pub fn finish(self, status: Status) {
        self.owner.add_holds(-1);
        self.owner.call(|| (self.on_done)(self.user, status));
    }
}

fn pool_size() -> usize {
    let setting = std::env::var("UV_THREADPOOL_SIZE");
    setting.map_or(4, |text| text.parse().unwrap_or(1usize).clamp(1, 1024))
}

pub unsafe extern "C" fn create(result: *mut *mut Loop) -> Status {
    let mut builder = runtime::Builder::new_current_thread();
    let runtime = builder.enable_all().max_blocking_threads(pool_size()).build();
    to_status(runtime.map(|runtime| {
        *result = Box::into_raw(Box::new(Loop {
            tasks: LocalSet::new(),
            runtime,
            holds: Cell::new(0),
            may_be_dead: Notify::new(),
            on_check: Cell::new(None),
            check_is_busy: Cell::new(false),
            check_is_spawned: Cell::new(false),
            check_is_owed: Cell::new(false),
        }));
    }))
}

pub extern "C" fn destroy(owner: Box<Loop>) {
    drop(owner.tasks);
    // Dropping a runtime joins its threads, which Tokio forbids inside another runtime.
    if runtime::Handle::try_current().is_ok() {
        owner.runtime.shutdown_background();
    }
}

pub extern "C" fn run(owner: LoopRef) {
    if owner.holds.get() == 0 {
        return;
    }
    owner.tasks.block_on(&owner.runtime, async {
        while owner.holds.get() > 0 || owner.check_is_spawned.get() {
            owner.may_be_dead.notified().await;
        }
    });
}

pub extern "C" fn alive(owner: LoopRef) -> c_int {
    (owner.holds.get() > 0).into()
}

/// Tokio caches no time: a timer counts from the moment it is started.
pub extern "C" fn now(_owner: LoopRef) -> u64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is a valid place for the answer.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    time.tv_sec as u64 * 1000 + time.tv_nsec as u64 / 1_000_000
}

pub extern "C" fn check_set(owner: LoopRef, mode: c_int, on_check: Option<Callback>, user: User) {
    let is_busy = mode == CHECK_BUSY;
    owner.add_holds(i64::from(is_busy) - i64::from(owner.check_is_busy.replace(is_busy)));
    owner.on_check.set(on_check.filter(|_| mode != CHECK_OFF).map(|on_check| (on_check, user)));
    if is_busy {
        owner.spawn_check();
    }
}

pub extern "C" fn work_submit(
    owner: LoopRef,
    work: Callback,
    on_done: StatusCallback,
    user: User,
) -> Status {
    let request = Request::start(owner, on_done, user);
    let job = owner.runtime.spawn_blocking(move || work(user));
    owner.spawn(async move { request.finish(job.await.map_or(-libc::ECANCELED, |()| OK)) });
    OK
}
