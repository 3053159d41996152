// claim: The tick and microtask queues are emptied in turn until both stay empty.
// rules: TICK-1, TICK-2
// needs: next-tick, immediates
// tier: stable

function round(number) {
  for (const name of ['a', 'b'])
    process.nextTick(() => {
      console.log(`tick ${number}${name}`);
      Promise.resolve().then(() => {
        console.log(`promise ${number}${name}`);
        if (name === 'a' && number < 3) round(number + 1);
      });
    });
}
round(1);
setImmediate(() => console.log('immediate'));
