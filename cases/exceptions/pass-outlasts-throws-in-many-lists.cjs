// claim: Due timers of different delays that all throw still run in one pass.
// rules: TIMER-17
// needs: immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
for (const delay of [1, 2, 3, 4, 5]) {
  setTimeout(() => {
    if (delay === 1) setImmediate(() => console.log('immediate'));
    throw new Error(`timer of ${delay} ms`);
  }, delay);
}
spin(7);
