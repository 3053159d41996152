// claim: Referenced and unreferenced timers of one delay share a list and its order.
// rules: TIMER-15
// needs: timer-objects
// tier: stable

setTimeout(() => console.log('a'), 2);
setTimeout(() => console.log('b, unreferenced'), 2).unref();
setTimeout(() => console.log('c'), 2)
  .unref()
  .ref();
setTimeout(() => console.log('d'), 2);
