// claim: Each immediate of one batch is followed by its own tick and then its promise.
// rules: TICK-4, VER-1
// needs: next-tick, immediates
// tier: stable

for (const name of ['a', 'b', 'c'])
  setImmediate(() => {
    console.log(`immediate ${name}`);
    Promise.resolve().then(() => console.log(`promise ${name}`));
    process.nextTick(() => console.log(`tick ${name}`));
  });
