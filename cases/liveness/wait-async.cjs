// claim: A pending Atomics.waitAsync, with or without a time-out, does not keep the loop alive.
// rules: LIVE-4
// needs: wait-async
// tier: stable
// Generated from cases/tables.

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  Atomics.waitAsync(cell, 0, 0);
  Atomics.waitAsync(cell, 0, 0, 600000);
  await event(process, 'beforeExit');
  console.log('released');
})();
