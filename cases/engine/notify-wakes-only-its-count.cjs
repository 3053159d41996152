// claim: Each notify settles only as many waiters as it names, oldest first, and one that timed out is not among them.
// rules: ENGINE-3
// needs: timer-objects, wait-async
// tier: stable

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  const cell = new Int32Array(new SharedArrayBuffer(8));
  const wait = (name, index, ms) =>
    Atomics.waitAsync(cell, index, 0, ms).value.then((result) => console.log(name, result));
  await wait('timed', 0, 1);
  wait('elsewhere', 1);
  const waiters = [wait('first', 0), wait('second', 0, 1e6), wait('third', 0)];
  for (const waiter of waiters) {
    console.log('notified', Atomics.notify(cell, 0, 1));
    await waiter;
    await held();
  }
  clearTimeout(keepAlive);
})();
