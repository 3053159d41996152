// claim: The stack unwinds completely before the listener is called.
// rules: API-11
// needs: process
// tier: documented
// cites: node:process#event-uncaughtexception

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => {
  try {
    throw new Error('from timer');
  } finally {
    console.log('finally');
  }
}, 1);
