// claim: The outcome of a promise reaches a callback or an error listener with the store of the call.
// rules: CONTEXT-2
// needs: async-context, events, util, util-extras
// tier: stable
// Generated from cases/tables.
const events = require('node:events');
const util = require('node:util');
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
  'callbackify, fulfilled': (done) => util.callbackify(async () => {})(done),
  'callbackify, rejected': (done) => util.callbackify(() => Promise.reject(new Error()))(done),
  captureRejections: (done) => {
    const emitter = new events.EventEmitter({ captureRejections: true });
    emitter
      .on('error', done)
      .on('event', () => Promise.reject(new Error()))
      .emit('event');
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
