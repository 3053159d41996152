// claim: After a handled throw from the entry, its ticks and promises run before a due timer.
// rules: TICK-9
// needs: next-tick, process
// tier: stable
// events: tick | promise | timer
// before: tick < timer
// before: promise < timer

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', () => {});
setTimeout(() => console.log('timer'), 1);
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
spin(3);
throw new Error('from entry');
