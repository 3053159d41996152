// claim: After a microtask throws, the drain goes on to its ticks before a due timer.
// rules: TICK-10
// needs: next-tick, queue-microtask, process
// tier: stable
// events: caught from microtask | next microtask | tick | timer
// before: caught from microtask < next microtask < timer
// before: caught from microtask < tick < timer

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => console.log('timer'), 1);
queueMicrotask(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('from microtask');
});
queueMicrotask(() => console.log('next microtask'));
spin(3);
