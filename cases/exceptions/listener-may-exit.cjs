// claim: process.exit in the listener chooses the status and stops everything else.
// rules: API-11
// needs: immediates, process
// tier: documented
// cites: node:process#event-uncaughtexception
// cites: node:process#processexitcode
// cites: node:timers#setimmediatecallback-args

process.on('exit', (code) => console.log(`exit ${code}`));
process.on('uncaughtException', () => process.exit(5));
setImmediate(() => {
  throw new Error('fatal');
});
setImmediate(() => console.log('next immediate'));
