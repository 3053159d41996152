/* A template for adapters: a whole, small event loop with timers and nothing else.
 *
 *   cc -shared -fPIC -I PATH/TO/impl/abi/include -o my-loop.so adapter.c
 *   loopcheck run --adapter ./my-loop.so
 *
 * It passes every case that needs no more. Replace the bodies with calls into your own library,
 * one at a time, and see which cases change. Names such as LOOP-1 are rules of docs/rules.md. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include <loopcheck/adapter.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>

/* The header leaves these two types to the adapter. Put your library's loop and handle in them. */
struct lc_loop {
  uint64_t now_ms;
  uint64_t starts;
  lc_handle** heap; /* The started timers: a binary min-heap. */
  size_t heap_size;
  size_t heap_capacity;
  size_t referenced_timers; /* Those of the heap that keep the loop alive. */
  lc_handle* closing;       /* Newest first. */
  lc_check_mode check_mode;
  lc_callback on_check;
  void* check_user;
};

struct lc_handle {
  lc_loop* loop;
  lc_callback callback; /* From close() on, this is the close callback. */
  void* user;
  bool referenced;
  bool started;
  uint64_t deadline_ms;
  uint64_t start_order;
  size_t heap_index;
  lc_handle* next_closing;
};

/* Starting a timer has no way to report an error. */
static void* or_abort(void* memory) {
  if (memory == NULL) abort();
  return memory;
}

/* The heap. Your library has its own. */

static bool fires_before(const lc_handle* first, const lc_handle* second) {
  if (first->deadline_ms != second->deadline_ms) return first->deadline_ms < second->deadline_ms;
  return first->start_order < second->start_order;
}

static void heap_put(lc_loop* loop, size_t index, lc_handle* timer) {
  loop->heap[index] = timer;
  timer->heap_index = index;
}

/* Fills the gap at `index`, moving it up or down to where `timer` belongs. */
static void heap_fill(lc_loop* loop, size_t index, lc_handle* timer) {
  lc_handle** heap = loop->heap;
  for (; index > 0 && fires_before(timer, heap[(index - 1) / 2]); index = (index - 1) / 2) {
    heap_put(loop, index, heap[(index - 1) / 2]);
  }
  for (size_t child = 2 * index + 1; child < loop->heap_size; child = 2 * index + 1) {
    if (child + 1 < loop->heap_size && fires_before(heap[child + 1], heap[child])) ++child;
    if (fires_before(timer, heap[child])) break;
    heap_put(loop, index, heap[child]);
    index = child;
  }
  heap_put(loop, index, timer);
}

/* Timers and handles. None of these functions may call back. */

static lc_handle* timer_open(lc_loop* loop, lc_callback on_timeout, void* user) {
  lc_handle* timer = or_abort(malloc(sizeof *timer));
  *timer = (lc_handle){.loop = loop, .callback = on_timeout, .user = user, .referenced = true};
  return timer;
}

static void timer_stop(lc_handle* timer) {
  if (!timer->started) return;
  lc_loop* loop = timer->loop;
  timer->started = false;
  loop->referenced_timers -= timer->referenced;
  lc_handle* last = loop->heap[--loop->heap_size];
  if (last != timer) heap_fill(loop, timer->heap_index, last);
}

static void timer_start(lc_handle* timer, uint64_t timeout_ms) {
  lc_loop* loop = timer->loop;
  timer_stop(timer);
  /* It counts from the loop's time, and not from the clock (LOOP-10). */
  const bool overflows = timeout_ms > UINT64_MAX - loop->now_ms;
  timer->deadline_ms = overflows ? UINT64_MAX : loop->now_ms + timeout_ms;
  timer->start_order = loop->starts++;
  timer->started = true;
  loop->referenced_timers += timer->referenced;
  if (loop->heap_size == loop->heap_capacity) {
    loop->heap_capacity = 2 * loop->heap_capacity + 16;
    loop->heap = or_abort(realloc(loop->heap, loop->heap_capacity * sizeof(lc_handle*)));
  }
  heap_fill(loop, loop->heap_size++, timer);
}

static void set_ref(lc_handle* handle, int referenced) {
  if (handle->started) handle->loop->referenced_timers -= handle->referenced;
  handle->referenced = referenced != 0;
  if (handle->started) handle->loop->referenced_timers += handle->referenced;
}

/* A callback may close its own handle, so the memory stays until the close phase. */
static void close_handle(lc_handle* handle, lc_callback on_close, void* user) {
  timer_stop(handle);
  handle->callback = on_close;
  handle->user = user;
  handle->next_closing = handle->loop->closing;
  handle->loop->closing = handle;
}

/* The loop. */

static uint64_t now(lc_loop* loop) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  loop->now_ms = (uint64_t)time.tv_sec * 1000 + (uint64_t)time.tv_nsec / 1000000;
  return loop->now_ms;
}

/* Node's immediates run from this callback. It is busy while a referenced one waits. */
static void check_set(lc_loop* loop, lc_check_mode mode, lc_callback on_check, void* user) {
  loop->check_mode = mode;
  loop->on_check = on_check;
  loop->check_user = user;
}

static bool is_busy(const lc_loop* loop) {
  return loop->check_mode == LC_CHECK_BUSY || loop->closing != NULL;
}

static int alive(lc_loop* loop) { return loop->referenced_timers > 0 || is_busy(loop); }

/* A loop with I/O would wait for that here, and deliver it (LOOP-8, LOOP-9). */
static void poll_phase(lc_loop* loop) {
  if (is_busy(loop) || loop->referenced_timers == 0) return;
  const uint64_t deadline_ms = loop->heap[0]->deadline_ms;
  while (now(loop) < deadline_ms) {
    const uint64_t wait_ms = deadline_ms - loop->now_ms;
    const struct timespec wait = {.tv_sec = (time_t)(wait_ms / 1000),
                                  .tv_nsec = (long)(wait_ms % 1000) * 1000000};
    nanosleep(&wait, NULL);
  }
}

/* A handle that one of these callbacks closes waits a turn (CLOSE-1, CLOSE-2). */
static void close_phase(lc_loop* loop) {
  lc_handle* next = loop->closing;
  loop->closing = NULL;
  while (next != NULL) {
    lc_handle* handle = next;
    next = handle->next_closing;
    if (handle->callback != NULL) handle->callback(handle->user);
    free(handle);
  }
}

/* Only timers that were started and due when the pass began take part in it (LOOP-11). */
static void timer_pass(lc_loop* loop) {
  const lc_handle limit = {.deadline_ms = now(loop), .start_order = loop->starts};
  while (loop->heap_size > 0 && fires_before(loop->heap[0], &limit)) {
    lc_handle* timer = loop->heap[0];
    timer_stop(timer);
    timer->callback(timer->user);
  }
}

/* Timers end each turn, and one extra pass comes before the first (LOOP-1 to LOOP-3). */
static void run(lc_loop* loop) {
  if (!alive(loop)) return;
  timer_pass(loop);
  do {
    poll_phase(loop);
    if (loop->check_mode != LC_CHECK_OFF) loop->on_check(loop->check_user);
    close_phase(loop);
    timer_pass(loop);
  } while (alive(loop));
}

static lc_status create(lc_loop** result) {
  lc_loop* loop = calloc(1, sizeof *loop);
  if (loop == NULL) return LC_ENOMEM;
  now(loop);
  *result = loop;
  return LC_OK;
}

static void destroy(lc_loop* loop) {
  free(loop->heap);
  free(loop);
}

const lc_adapter* loopcheck_adapter(void) {
  /* The cases that need a group left out here are reported as unsupported, not as failed. */
  static const lc_adapter table = {
      .abi_version = LC_ABI_VERSION,
      .name = "template",
      .version = "1.0",
      .emulated = NULL, /* Such as "close ref", if the adapter and not the library has them. */
      .create = create,
      .destroy = destroy,
      .run = run,
      .alive = alive,
      .now = now,
      .check_set = check_set,
      .timer_open = timer_open,
      .timer_start = timer_start,
      .timer_stop = timer_stop,
      .set_ref = set_ref,
      .close = close_handle,
  };
  return &table;
}
