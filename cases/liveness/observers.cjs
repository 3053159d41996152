// claim: A performance observer or a monitor of the loop's delay does not keep the loop alive.
// rules: LIVE-4
// needs: perf-hooks, performance
// tier: stable
// Generated from cases/tables.

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const { PerformanceObserver, monitorEventLoopDelay } = require('node:perf_hooks');
  new PerformanceObserver(() => {}).observe({ type: 'mark' });
  monitorEventLoopDelay().enable();
  await event(process, 'beforeExit');
  console.log('released');
})();
