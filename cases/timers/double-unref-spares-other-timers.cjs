// claim: Unreferencing one timer twice does not take the reference of another.
// rules: TIMER-15
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutunref

const HOUR = 60 * 60 * 1000;

setTimeout(() => console.log('referenced'), 5);
setTimeout(() => console.log('far'), HOUR)
  .unref()
  .unref();
