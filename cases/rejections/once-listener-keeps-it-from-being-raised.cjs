// claim: A rejection that a once() listener has heard does not go on to uncaughtException.
// rules: REJ-4
// needs: process
// tier: documented
// cites: node:cli#--unhandled-rejectionsmode

process.on('uncaughtException', () => console.log('exception'));
process.once('unhandledRejection', (error) => console.log(`reported ${error.message}`));
setTimeout(() => Promise.reject(new Error('the reason')), 1);
