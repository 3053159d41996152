// claim: A rejection handled by the listener of an earlier one is still reported.
// rules: REJ-2, VER-7
// needs: process
// tier: quirk

process.on('unhandledRejection', (reason) => {
  console.log(`unhandled ${reason}`);
  if (reason === 'a') second.catch(() => console.log('catch b'));
});
process.on('rejectionHandled', () => {});
Promise.reject('a');
const second = Promise.reject('b');
