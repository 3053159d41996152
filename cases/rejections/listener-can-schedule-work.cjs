// claim: A timer made by the listener keeps the process alive.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection
// cites: node:timers#class-timeout

process.on('unhandledRejection', () => setTimeout(() => console.log('timer from listener'), 2));
Promise.reject('reason');
