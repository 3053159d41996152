// claim: queueMicrotask, then and await take their places in one queue.
// rules: TASK-2
// needs: queue-microtask
// tier: documented
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick
// cites: ecma262#sec-hostenqueuepromisejob

queueMicrotask(() => console.log('queueMicrotask 1'));
Promise.resolve().then(() => console.log('then'));
(async () => {
  await null;
  console.log('await');
})();
queueMicrotask(() => console.log('queueMicrotask 2'));
