// claim: A timer's immediate and the next timer may come in either order, but both follow its tick.
// rules: TICK-4, RACE-5
// needs: next-tick, immediates
// tier: stable
// events: first | tick | second | immediate
// before: first < tick < second
// before: tick < immediate

setTimeout(() => {
  console.log('first');
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
}, 5);
setTimeout(() => console.log('second'), 5);
