// claim: Reports and late handlers that cause each other take turns within one drain.
// rules: REJ-3
// needs: next-tick, immediates, process
// tier: stable

let round = 0;
process.on('unhandledRejection', (reason, promise) => {
  console.log(`unhandled ${reason}`);
  process.nextTick(() => promise.catch(() => {}));
});
process.on('rejectionHandled', () => {
  console.log(`handled ${round}`);
  if (round < 4) Promise.reject(++round);
});
Promise.reject(++round);
setImmediate(() => console.log('immediate'));
