// claim: An uncaught error gives status 1 whatever exitCode held.
// rules: EXIT-5
// needs: process
// tier: documented
// cites: node:process#event-uncaughtexception

process.exitCode = 4;
setTimeout(() => {
  console.log('timer');
  throw new Error('fatal');
}, 1);
