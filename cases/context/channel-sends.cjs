// claim: A send to a forked child reports with the store of the call.
// rules: CONTEXT-2
// needs: async-context, child-process, fork, fs, process
// tier: stable
// Generated from cases/tables.
const childProcess = require('node:child_process');
const fs = require('node:fs');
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

fs.writeFileSync('child.cjs', "process.on('message', () => {});");
const child = childProcess.fork('child.cjs');

const calls = {
  send: (done) => child.send('text', done),
  disconnect: (done) => child.on('disconnect', done).disconnect(),
  'send after disconnect': (done) => child.send('text', done),
  'send after disconnect, without a callback': (done) => child.on('error', done).send('text'),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
