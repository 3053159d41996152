// claim: Rejecting a promise that is already settled reports nothing.
// rules: REJ-1
// needs: process
// tier: documented
// cites: ecma262#sec-createresolvingfunctions

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
new Promise((resolve, reject) => {
  resolve();
  reject('ignored');
  throw 'ignored too';
}).then(() => console.log('fulfilled'));
