// claim: An uncaught error in a queueMicrotask callback ends the process before the next microtask.
// rules: EXIT-5
// needs: queue-microtask
// tier: stable

queueMicrotask(() => {
  console.log('first');
  throw new Error('fatal');
});
queueMicrotask(() => console.log('second'));
