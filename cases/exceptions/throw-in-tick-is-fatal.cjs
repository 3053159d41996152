// claim: An uncaught error in a tick ends the process before the other ticks and promises.
// rules: EXIT-5
// needs: next-tick, commonjs
// tier: documented
// cites: node:process#event-uncaughtexception
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => {
  console.log('first');
  throw new Error('fatal');
});
process.nextTick(() => console.log('second'));
