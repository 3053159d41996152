// claim: A handled throw in the entry starts the loop, so an overdue unreferenced timer fires.
// rules: IMM-8
// needs: timer-objects, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => console.log('unreferenced timer'), 1).unref();
spin(3);
throw new Error('from entry');
