// claim: A promise calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, esm, fs
// tier: stable
// Generated from cases/tables.
const vm = require('node:vm');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

function ask(call) {
  return new Promise((resolve) => {
    const store = {};
    storage.run(store, call, () => {
      resolve(storage.getStore() === store ? 'store of the call' : 'another store');
    });
  });
}

const calls = {
  'then()': (done) => Promise.resolve().then(done),
  'catch()': (done) => Promise.reject().catch(done),
  'finally()': (done) => Promise.resolve().finally(done),
  await: (done) => (async () => done(await null))(),
  'a thenable': (done) => Promise.resolve({ then: done }),
  'a thenable returned after await': (done) =>
    (async () => {
      await null;
      return { then: done };
    })(),
  'an async generator': (done) =>
    (async function* () {
      yield done(await null);
    })().next(),
  'await in another realm': (done) => vm.runInNewContext('async (done) => done(await null)')(done),
  'import()': (done) => import('node:path').then(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
