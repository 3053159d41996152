// claim: A rejection that is not yet reported does not affect process.exit.
// rules: EXIT-3
// needs: process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
Promise.reject('unseen');
console.log('script');
process.exit();
