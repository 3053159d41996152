// claim: waitAsync answers without a promise if the value differs or the time-out is zero.
// rules: ENGINE-3
// needs: wait-async
// tier: stable

const cell = new Int32Array(new SharedArrayBuffer(4));
for (const { async, value } of [Atomics.waitAsync(cell, 0, 1), Atomics.waitAsync(cell, 0, 0, 0)])
  console.log(async, value);
console.log('waiting', Atomics.notify(cell, 0));
