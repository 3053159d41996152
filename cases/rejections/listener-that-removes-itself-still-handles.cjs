// claim: A rejection is dealt with by a listener that removes itself, and the status is 0.
// rules: REJ-4
// needs: process
// tier: documented
// cites: node:cli#--unhandled-rejectionsmode
// events: script | reported the reason | timer
// before: script < reported the reason
// before: script < timer

process.on('unhandledRejection', function handle(error) {
  process.removeListener('unhandledRejection', handle);
  console.log(`reported ${error.message}`);
});
Promise.reject(new Error('the reason'));
setTimeout(() => console.log('timer'), 1);
console.log('script');
