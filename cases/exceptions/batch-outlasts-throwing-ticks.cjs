// claim: A batch goes on in the same check phase though the tick of every immediate throws.
// rules: IMM-6, TICK-9
// needs: next-tick, immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  spin(3);
});
for (const name of ['a', 'b', 'c', 'd', 'e', 'f']) {
  setImmediate(() => {
    process.nextTick(() => {
      throw new Error(`tick of ${name}`);
    });
  });
}
setImmediate(() => console.log('last immediate'));
