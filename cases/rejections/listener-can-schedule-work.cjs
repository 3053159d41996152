// claim: A timer made by the listener keeps the process alive.
// rules: REJ-1, LOOP-7
// needs: process
// tier: documented

process.on('unhandledRejection', () => setTimeout(() => console.log('timer from listener'), 2));
Promise.reject('reason');
