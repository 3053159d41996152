// claim: A promise that is rejected with undefined or null is reported like any other.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection
// events: script | unhandled undefined | unhandled null
// before: script < unhandled undefined
// before: script < unhandled null

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
Promise.reject();
Promise.reject(null);
console.log('script');
