// claim: Ticks and promises of a listener wait until all waiting rejections are reported.
// rules: REJ-2
// needs: next-tick, immediates, process
// tier: stable
// events: unhandled a | unhandled b | tick a | tick b | promise a | promise b | immediate
// before: unhandled a < unhandled b < tick a < immediate
// before: unhandled b < tick b < immediate
// before: unhandled b < promise a < immediate
// before: unhandled b < promise b < immediate

process.on('unhandledRejection', (reason) => {
  console.log(`unhandled ${reason}`);
  Promise.resolve().then(() => console.log(`promise ${reason}`));
  process.nextTick(() => console.log(`tick ${reason}`));
});
Promise.reject('a');
Promise.reject('b');
setImmediate(() => console.log('immediate'));
