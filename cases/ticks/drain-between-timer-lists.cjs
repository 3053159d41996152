// claim: Between due timers of different delays come the tick and then the promise of the first.
// rules: TICK-4
// needs: next-tick
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  console.log('1 ms timer');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
}, 1);
setTimeout(() => console.log('2 ms timer'), 2);
spin(4);
