// claim: From the entry a timer and an immediate may come in either order, but both follow ticks and promises.
// rules: RACE-1, TICK-1
// needs: next-tick, immediates
// tier: documented
// events: script | tick | promise | timer | immediate
// before: script < tick < promise < timer
// before: promise < immediate

console.log('script');
setTimeout(() => console.log('timer'), 0);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
