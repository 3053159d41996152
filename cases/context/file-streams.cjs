// claim: A file stream emits its events with the store of the call.
// rules: CONTEXT-2
// needs: async-context, fs, node-streams
// tier: stable
// Generated from cases/tables.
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

const calls = {
  open: (done) => fs.createReadStream(__filename).on('open', done),
  data: (done) => fs.createReadStream(__filename).once('data', done),
  end: (done) => fs.createReadStream(__filename).resume().on('end', done),
  error: (done) => fs.createReadStream('missing').on('error', done),
  finish: (done) => fs.createWriteStream('file').end('text').on('finish', done),
  close: (done) => fs.createWriteStream('file').end('text').on('close', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
