// claim: queueMicrotask, then and await take their places in one queue.
// rules: TASK-2
// needs: queue-microtask
// tier: documented

queueMicrotask(() => console.log('queueMicrotask 1'));
Promise.resolve().then(() => console.log('then'));
(async () => {
  await null;
  console.log('await');
})();
queueMicrotask(() => console.log('queueMicrotask 2'));
