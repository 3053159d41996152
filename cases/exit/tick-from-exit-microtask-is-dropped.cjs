// claim: A tick queued by a microtask of an exit listener is dropped too.
// rules: EXIT-4
// needs: next-tick, process
// tier: stable

process.on('exit', () =>
  Promise.resolve().then(() => {
    console.log('promise');
    process.nextTick(() => console.log('tick'));
  }),
);
