// claim: finally passes a rejection on, so it is still reported.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection
// cites: ecma262#sec-promise.prototype.finally

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
Promise.reject('kept').finally(() => console.log('finally'));
