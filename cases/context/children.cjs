// claim: A child reports with the store of the call.
// rules: CONTEXT-2
// needs: async-context, child-extras, child-process
// tier: stable
// Generated from cases/tables.
const childProcess = require('node:child_process');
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
  spawn: (done) => childProcess.spawn('true').on('spawn', done),
  data: (done) => childProcess.spawn('echo').stdout.once('data', done),
  exit: (done) => childProcess.spawn('true').on('exit', done),
  close: (done) => childProcess.spawn('true').on('close', done),
  error: (done) => childProcess.spawn('./missing').on('error', done),
  exec: (done) => childProcess.exec('true', done),
  execFile: (done) => childProcess.execFile('true', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
