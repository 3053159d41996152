// Goes ahead of each workload, which does `count` operations and then says how many it saw.
globalThis.measure = (workload) => {
  const clock = globalThis.performance ?? Date;
  const started = clock.now();
  workload((done) => {
    const elapsed = clock.now() - started;
    console.log(`finished ${done} in ${elapsed.toFixed(3)} ms with ${peakKibibytes()} KiB`);
  });
};

// Zero where the system or the runtime cannot tell.
function peakKibibytes() {
  try {
    const status = require('node:fs').readFileSync('/proc/self/status', 'utf8');
    return Number(/VmHWM:\s*(\d+)/.exec(status)[1]);
  } catch {
    return 0;
  }
}
