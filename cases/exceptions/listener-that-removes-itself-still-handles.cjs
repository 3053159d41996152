// claim: An exception is handled by a listener that removes itself, and the status is 0.
// rules: API-11
// needs: process
// tier: documented
// cites: node:process#event-uncaughtexception

process.on('uncaughtException', function handle(error) {
  process.removeListener('uncaughtException', handle);
  console.log(`handled ${error.message}`);
});
setTimeout(() => {
  setTimeout(() => console.log('next timer'), 1);
  throw new Error('the error');
}, 1);
