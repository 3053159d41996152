// claim: When the last immediate throws, immediates meant for the next turn run before a due timer.
// rules: IMM-7
// needs: immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('meant for the next turn'));
  spin(3);
  throw new Error('from immediate');
});
