// claim: After an immediate throws, its batch finishes before an overdue timer and the next batch.
// rules: IMM-6
// needs: immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('next turn'));
  spin(3);
  throw new Error('from immediate');
});
setImmediate(() => console.log('rest of the batch'));
