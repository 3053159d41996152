// claim: Each branch without a catch is reported, although another branch has one.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection
// cites: ecma262#sec-host-promise-rejection-tracker

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
const root = Promise.reject('root');
root.then(() => console.log('skipped'));
root.catch(() => console.log('catch'));
root.then(() => console.log('skipped too'));
