// claim: Ticks and promises of a listener wait until all waiting rejections are reported.
// rules: REJ-2, TICK-1
// needs: next-tick, immediates, process
// tier: stable

process.on('unhandledRejection', (reason) => {
  console.log(`unhandled ${reason}`);
  Promise.resolve().then(() => console.log(`promise ${reason}`));
  process.nextTick(() => console.log(`tick ${reason}`));
});
Promise.reject('a');
Promise.reject('b');
setImmediate(() => console.log('immediate'));
