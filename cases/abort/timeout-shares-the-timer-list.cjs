// claim: A timeout signal fires between the timers of its delay that were made around it.
// rules: ABORT-2
// needs: abort
// tier: stable

setTimeout(() => console.log('before'), 3);
const signal = AbortSignal.timeout(3);
signal.addEventListener('abort', () => console.log(signal.reason.name));
setTimeout(() => console.log('after'), 3);
