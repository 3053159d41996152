// claim: A finalizer runs after the collection and its drain, and wakes a loop that is asleep.
// rules: ENGINE-4
// needs: finalizers, immediates, next-tick, queue-microtask, require
// tier: stable

const vm = require('node:vm');
require('node:v8').setFlagsFromString('--expose-gc');
const collect = vm.runInNewContext('gc');

const say = (text) => () => console.log(text);

const keepAlive = setTimeout(() => {}, 1e6);
globalThis.registry = new FinalizationRegistry(() => {
  console.log('finalizer');
  clearTimeout(keepAlive);
});
setImmediate(() => {
  globalThis.registry.register({}, 'value');
  setImmediate(() => {
    collect();
    console.log('collected');
    process.nextTick(() => queueMicrotask(say('microtask')));
  });
});
