// claim: One unref undoes any number of ref calls.
// rules: TIMER-15
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutref
// cites: node:timers#timeoutunref

const HOUR = 60 * 60 * 1000;

const timer = setTimeout(() => console.log('fired'), HOUR);
timer.ref();
timer.ref();
timer.unref();
console.log('script');
