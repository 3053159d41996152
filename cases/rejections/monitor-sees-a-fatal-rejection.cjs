// claim: The monitor is told of a fatal rejection and does not prevent the exit.
// rules: REJ-4, API-11
// needs: immediates, process
// tier: documented

process.on('uncaughtExceptionMonitor', (error, origin) => console.log(origin, error.message));
setImmediate(() => console.log('immediate'));
Promise.reject(new Error('fatal'));
