// claim: A cursor function of readline that has nothing to write calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, process, readline
// tier: stable
// Generated from cases/tables.
const readline = require('node:readline');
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
  cursorTo: (done) => readline.cursorTo(null, 0, 0, done),
  moveCursor: (done) => readline.moveCursor(process.stdout, 0, 0, done),
  clearLine: (done) => readline.clearLine(null, 0, done),
  clearScreenDown: (done) => readline.clearScreenDown(null, done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
