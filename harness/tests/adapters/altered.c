/* The adapter at the path INNER, with the fault that FAULT names. */
#include <dlfcn.h>
#include <loopcheck/adapter.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum Fault {
  CHECK_BEFORE_POLL,
  WRONG_VERSION,
  DENIED,
  CRASHES_IN_CREATE,
  ONLY_TIMERS,
  EXITS_EARLY,
  IGNORES_REF,
  CRASHES_IN_STOP,
  LOSES_WAKEUPS,
  LEAKS_A_DESCRIPTOR,
  SPINS,
  SPINS_AND_IS_HELD_UP,
  MISNAMES_ONE_SOCKET,
  MISNAMES_A_SOCKET_IN_EACH_PROCESS,
  CRASHES_ON_ONE_SOCKET
};

static const lc_adapter* inner;
static lc_adapter altered;
static lc_handle* before_poll;
static int inner_runs;

static void ignore(void* user) { (void)user; }

static void check_before_poll(lc_loop* loop, lc_check_mode mode, lc_callback on_check, void* user) {
  const lc_phases* phases = inner->extension(LC_EXTENSION_PHASES);
  inner->check_set(loop, mode, ignore, NULL);
  if (before_poll != NULL || mode == LC_CHECK_OFF) return;
  before_poll = phases->open(loop, LC_PHASE_PREPARE, on_check, user);
  inner->set_ref(before_poll, 0);
  phases->start(before_poll);
}

static void abandon(lc_loop* loop) { (void)loop; }

static lc_status deny(lc_loop** loop) {
  (void)loop;
  return LC_EPERM;
}

static lc_status crash(lc_loop** loop) {
  (void)loop;
  abort();
}

static void exit_early(lc_handle* timer, uint64_t timeout_ms) {
  (void)timer;
  (void)timeout_ms;
  _Exit(0);
}

static void ignore_ref_in_a_run(lc_handle* handle, int referenced) {
  if (!referenced || inner_runs == 0) inner->set_ref(handle, referenced);
}

static void count_runs(lc_loop* loop) {
  ++inner_runs;
  inner->run(loop);
  --inner_runs;
}

static void crash_in_stop(lc_handle* timer) {
  if (inner_runs == 0) abort();
  inner->timer_stop(timer);
}

static void lose_wakeup(lc_handle* wakeup) { (void)wakeup; }

static void leak_in_close(lc_handle* handle, lc_callback on_close, void* user) {
  if (dup(STDIN_FILENO) < 0) abort();
  inner->close(handle, on_close, user);
}

static void spin(lc_loop* loop) {
  const lc_control* control = inner->extension(LC_EXTENSION_CONTROL);
  while (inner->alive(loop)) control->run_nowait(loop);
}

/* As on a busy machine: the first short timer is due before the loop gets to run. */
static void hold_up_once(lc_handle* timer, uint64_t timeout_ms) {
  static int short_timers;
  inner->timer_start(timer, timeout_ms);
  if (timeout_ms != 1 || short_timers++ > 0) return;
  const clock_t end = clock() + (CLOCKS_PER_SEC / 200);
  while (clock() < end) {
  }
}

/* Counts, in the file at TALLY, the processes that have got this far. */
static long earlier_processes(void) {
  FILE* tally = fopen(TALLY, "a");
  if (tally == NULL || fputc('.', tally) == EOF) abort();
  const long count = ftell(tally) - 1;
  if (fclose(tally) != 0) abort();
  return count;
}

/* Each process goes wrong some programs later, as a race that never strikes twice in one place. */
static lc_status misname(lc_handle* socket, int of_peer, lc_address* address) {
  static long calls;
  static long earlier;
  if (calls == 0) earlier = earlier_processes();
  const int strikes = calls++ == 16 * earlier;
  if (!strikes || (earlier > 0 && FAULT != MISNAMES_A_SOCKET_IN_EACH_PROCESS)) {
    return inner->tcp_address(socket, of_peer, address);
  }
  if (FAULT == CRASHES_ON_ONE_SOCKET) abort();
  return LC_EPERM;
}

const lc_adapter* loopcheck_adapter(void) {
  const lc_adapter* (*load)(void) = dlsym(dlopen(INNER, RTLD_NOW), LC_ADAPTER_SYMBOL);
  inner = load();
  altered = *inner;
  altered.name = "altered";
  switch (FAULT) {
    case CHECK_BEFORE_POLL:
      altered.check_set = check_before_poll;
      altered.destroy = abandon;
      break;
    case WRONG_VERSION:
      altered.abi_version = LC_ABI_VERSION + 1;
      break;
    case DENIED:
      altered.create = deny;
      break;
    case CRASHES_IN_CREATE:
      altered.create = crash;
      break;
    case EXITS_EARLY:
      altered.timer_start = exit_early;
      break;
    case IGNORES_REF:
      altered.set_ref = ignore_ref_in_a_run;
      altered.run = count_runs;
      break;
    case CRASHES_IN_STOP:
      altered.timer_stop = crash_in_stop;
      altered.run = count_runs;
      break;
    case LOSES_WAKEUPS:
      altered.wakeup_send = lose_wakeup;
      break;
    case LEAKS_A_DESCRIPTOR:
      altered.close = leak_in_close;
      break;
    case SPINS:
    case SPINS_AND_IS_HELD_UP:
      if (FAULT == SPINS_AND_IS_HELD_UP) altered.timer_start = hold_up_once;
      altered.run = spin;
      altered.extension = NULL;
      altered.wakeup_open = NULL;
      altered.wakeup_send = NULL;
      break;
    case MISNAMES_ONE_SOCKET:
    case MISNAMES_A_SOCKET_IN_EACH_PROCESS:
    case CRASHES_ON_ONE_SOCKET:
      altered.tcp_address = misname;
      break;
    default:
      for (char* byte = (char*)&altered.work_submit; byte < (char*)(&altered + 1); ++byte)
        *byte = 0;
  }
  return &altered;
}
