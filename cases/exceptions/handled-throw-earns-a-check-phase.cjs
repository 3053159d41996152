// claim: A handled throw in the last timer gives an unreferenced immediate its turn.
// rules: IMM-8
// needs: immediates, timer-objects, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() =>
  setTimeout(() => {
    setImmediate(() => console.log('unreferenced immediate')).unref();
    throw new Error('from timer');
  }, 1),
);
