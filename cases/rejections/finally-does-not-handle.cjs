// claim: finally passes a rejection on, so it is still reported.
// rules: REJ-1
// needs: process
// tier: documented

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
Promise.reject('kept').finally(() => console.log('finally'));
