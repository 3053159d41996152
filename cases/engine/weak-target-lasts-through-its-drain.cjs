// claim: A new WeakRef keeps its target through the microtasks of its drain, and not into a later turn.
// rules: ENGINE-4
// needs: finalizers, immediates, queue-microtask, require
// tier: stable

const vm = require('node:vm');
require('node:v8').setFlagsFromString('--expose-gc');
const collect = vm.runInNewContext('gc');

let weak;
setImmediate(() => {
  weak = new WeakRef({});
  queueMicrotask(() => {
    collect();
    console.log('in a microtask', typeof weak.deref());
  });
  setTimeout(() => {
    collect();
    console.log('in a timer', typeof weak.deref());
  }, 1);
});
