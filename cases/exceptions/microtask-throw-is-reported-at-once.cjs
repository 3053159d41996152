// claim: A throw in a queueMicrotask callback is reported before the next microtask.
// rules: TICK-10
// needs: queue-microtask, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
queueMicrotask(() => {
  throw new Error('from microtask');
});
queueMicrotask(() => console.log('next microtask'));
Promise.resolve().then(() => console.log('promise'));
