// claim: Waiters that the last timer notifies are settled in order, after its drain and before exit.
// rules: ENGINE-3
// needs: process, wait-async
// tier: stable

const say = (text) => () => console.log(text);

const cell = new Int32Array(new SharedArrayBuffer(4));
for (const name of ['a', 'b'])
  Atomics.waitAsync(cell, 0, 0).value.then((how) => console.log(name, how));
setTimeout(() => {
  console.log('woken', Atomics.notify(cell, 0));
  Promise.resolve().then(say('promise'));
}, 1);
process.on('exit', say('exit'));
