// claim: The monitor is told of a fatal rejection and does not prevent the exit.
// rules: REJ-4
// needs: process
// tier: documented
// cites: node:process#event-uncaughtexceptionmonitor
// cites: node:cli#--unhandled-rejectionsmode

process.on('uncaughtExceptionMonitor', (error, origin) => console.log(origin, error.message));
Promise.reject(new Error('fatal'));
