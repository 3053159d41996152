/* The template's loop, made wrong on purpose. It is the baseline that scores are read against, and
 * the instrument that finds the cases that depend on the loop.
 *
 * WRONG_LOOP holds the steps before the first turn, of a turn and after the last, parted by "|".
 * The sound loop is "t|pcxt|". */
#define loopcheck_adapter sound_adapter /* NOLINT(readability-identifier-naming) */
#include "../template/adapter.c"        /* NOLINT(bugprone-suspicious-include) */
#undef loopcheck_adapter

/* No first timer pass, close before check, and three timer passes a turn. */
static const char baseline[] = "|pxcttt|";

static void take_step(lc_loop* loop, char step) {
  const bool checks = loop->check_mode != LC_CHECK_OFF;
  if (step == 'p') poll_phase(loop);
  if (step == 'x') close_phase(loop);
  if (step == 't') timer_pass(loop);
  if (step == 'c' && checks) loop->on_check(loop->check_user);
  /* Check only while busy, and timers only while not. */
  if (step == 'C' && loop->check_mode == LC_CHECK_BUSY) loop->on_check(loop->check_user);
  if (step == 'T' && !is_busy(loop)) timer_pass(loop);
  /* A poll that waits for a timer even while busy, and one that waits for unreferenced timers. */
  if (step == 'P' && loop->heap_size > 0) {
    const lc_check_mode mode = loop->check_mode;
    loop->check_mode = LC_CHECK_PASSIVE;
    poll_phase(loop);
    loop->check_mode = mode;
  }
  if (step == 'r' && loop->heap_size > 0) set_ref(loop->heap[0], true);
}

static const char* take_steps(lc_loop* loop, const char* steps) {
  for (; *steps != '\0' && *steps != '|'; ++steps) take_step(loop, *steps);
  return *steps == '|' ? steps + 1 : steps;
}

static void run_wrongly(lc_loop* loop) {
  if (!alive(loop)) return;
  const char* chosen = getenv("WRONG_LOOP");
  const char* turn = take_steps(loop, chosen != NULL ? chosen : baseline);
  const char* ending = NULL;
  do {
    ending = take_steps(loop, turn);
  } while (alive(loop));
  take_steps(loop, ending);
}

LC_EXPORT const lc_adapter* loopcheck_adapter(void) {
  static lc_adapter table;
  table = *sound_adapter();
  table.name = "wrong";
  table.run = run_wrongly;
  return &table;
}
