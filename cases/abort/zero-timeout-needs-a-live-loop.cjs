// claim: A timeout of 0 never aborts in a process that has nothing else to do.
// rules: TIMER-16
// needs: process, abort
// tier: stable

const signal = AbortSignal.timeout(0);
process.on('exit', () => console.log(`aborted: ${signal.aborted}`));
