// claim: An error that a finalizer throws is an uncaught exception, and the loop goes on after its listener.
// rules: ENGINE-4
// needs: finalizers, immediates, process, require
// tier: stable

const vm = require('node:vm');
require('node:v8').setFlagsFromString('--expose-gc');
const collect = vm.runInNewContext('gc');

const keepAlive = setTimeout(() => {}, 1e6);
process.on('uncaughtException', (error) => {
  console.log('uncaught', error.message);
  clearTimeout(keepAlive);
  setImmediate(() => console.log('goes on'));
});
globalThis.registry = new FinalizationRegistry((message) => {
  throw new Error(message);
});
setImmediate(() => {
  globalThis.registry.register({}, 'from the finalizer');
  setImmediate(() => collect());
});
