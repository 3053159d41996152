// claim: One ref undoes any number of unref calls.
// rules: TIMER-15
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutref
// cites: node:timers#timeoutunref

const timer = setTimeout(() => console.log('fired'), 5);
timer.unref();
timer.unref();
timer.ref();
