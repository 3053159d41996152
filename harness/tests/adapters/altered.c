/* The adapter at the path INNER, with the fault that FAULT names. */
#include <dlfcn.h>
#include <loopcheck/adapter.h>
#include <stdlib.h>

enum Fault {
  CHECK_BEFORE_POLL,
  WRONG_VERSION,
  DENIED,
  CRASHES_IN_CREATE,
  ONLY_TIMERS,
  EXITS_EARLY
};

static const lc_adapter* inner;
static lc_adapter altered;
static lc_handle* before_poll;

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
    default:
      for (char* byte = (char*)&altered.work_submit; byte < (char*)(&altered + 1); ++byte)
        *byte = 0;
  }
  return &altered;
}
