// claim: Each collected target is finalized once unless it was unregistered, and a live one does not hold the loop.
// rules: ENGINE-4
// needs: finalizers, immediates, require
// tier: stable

const vm = require('node:vm');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const turn = () => new Promise((resolve) => setImmediate(resolve));

require('node:v8').setFlagsFromString('--expose-gc');
const collect = vm.runInNewContext('gc');

(async () => {
  const finalized = [];
  const registry = new FinalizationRegistry((name) => finalized.push(name));
  globalThis.kept = { registry };
  registry.register(globalThis.kept, 'kept');
  for (const round of [1, 2]) {
    const token = {};
    registry.register({}, `first ${round}`);
    registry.register({}, 'unregistered', token);
    registry.register({}, `second ${round}`);
    await turn();
    collect();
    registry.unregister(token);
    while (finalized.length < 2 * round) await turn();
  }
  await event(process, 'beforeExit');
  console.log(finalized.sort().join(', '));
})();
