// claim: A throwing microtask between two timers does not let the second get ahead.
// rules: TICK-10, TICK-4
// needs: queue-microtask, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => {
  queueMicrotask(() => {
    throw new Error('from microtask');
  });
  queueMicrotask(() => console.log('next microtask'));
}, 1);
setTimeout(() => console.log('second timer'), 1);
spin(3);
