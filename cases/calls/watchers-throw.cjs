// claim: A watcher reports a change so that a throw from the callback is an uncaught exception.
// rules: CALL-4
// needs: fs, process, watch
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

function ask(call) {
  return new Promise((resolve) => {
    process.once('uncaughtException', (error, origin) => resolve(`${error.message} as ${origin}`));
    call(() => {
      throw new Error('thrown');
    });
  });
}

let watcher;
let files = 0;

const calls = {
  folder: (done) => {
    watcher = fs.watch('.').once('change', done);
    fs.mkdirSync(`new${files++}`);
  },
  file: (done) => {
    watcher = fs.watch(__filename).once('change', done);
    fs.chmodSync(__filename, 0o600);
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
    watcher.close();
  }
  clearTimeout(keepAlive);
})();
