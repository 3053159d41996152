// claim: The stack unwinds completely before the listener is called.
// rules: API-11, TASK-1
// needs: process
// tier: documented

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => {
  try {
    throw new Error('from timer');
  } finally {
    console.log('finally');
  }
}, 1);
