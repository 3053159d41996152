// claim: A timer that threw does not run again, and gives up its reference.
// rules: TIMER-17
// needs: timer-objects, process
// tier: stable

const HOUR = 60 * 60 * 1000;

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => console.log('far timer'), HOUR).unref();
setTimeout(() => {
  throw new Error('from timer');
}, 1);
