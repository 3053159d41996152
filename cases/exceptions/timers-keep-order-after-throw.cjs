// claim: After a timer throws, the other due timers run in order in the same pass.
// rules: TIMER-17
// needs: immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  throw new Error('a');
}, 2);
setTimeout(() => console.log('b, same list'), 2);
setTimeout(() => console.log('c, later list'), 5);
spin(7);
