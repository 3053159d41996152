// claim: From the entry a timer and an immediate may come in either order, but both follow ticks and promises.
// rules: TICK-6, RACE-1
// needs: next-tick, immediates
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#setimmediate-vs-settimeout
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick
// events: script | tick | promise | timer | immediate
// before: script < tick < timer
// before: script < promise < timer
// before: tick < immediate
// before: promise < immediate

console.log('script');
setTimeout(() => console.log('timer'), 0);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
