// claim: No timer fires noticeably before its delay when other timers wake the loop.
// rules: TIMER-3, LOOP-9
// tier: stable

for (const ms of [3, 8, 15, 25]) {
  const start = Date.now();
  setTimeout(
    () => console.log(`${ms} ms: ${Date.now() - start >= ms - 2 ? 'on time' : 'early'}`),
    ms,
  );
}
