// claim: Ticks and microtasks still run before an unhandled rejection ends the process.
// rules: REJ-4
// needs: next-tick
// tier: stable

Promise.reject(new Error('fatal'));
Promise.resolve().then(() => {
  console.log('promise');
  process.nextTick(() => console.log('tick'));
});
