// claim: Rejections are reported in the order they happened, not the order the promises were made.
// rules: REJ-2
// needs: next-tick, process, commonjs
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
let rejectFirstMade;
new Promise((_, reject) => {
  rejectFirstMade = reject;
});
Promise.resolve().then(() => rejectFirstMade('in a microtask'));
process.nextTick(() => Promise.reject('in a tick'));
Promise.reject('in the script');
