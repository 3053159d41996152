// claim: Ticks and promises of an abort listener wait for the other listeners and the caller.
// rules: ABORT-1
// needs: next-tick, abort
// tier: stable
// events: second listener | after abort | tick | promise
// before: second listener < after abort < tick
// before: after abort < promise

const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', () => {
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
signal.addEventListener('abort', () => console.log('second listener'));
setTimeout(() => {
  controller.abort();
  console.log('after abort');
}, 1);
