// claim: A rejection in a beforeExit listener is reported before exit.
// rules: REJ-1
// needs: process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.on('exit', (code) => console.log(`exit ${code}`));
process.once('beforeExit', () => {
  Promise.reject('in beforeExit');
});
