// claim: A send to a forked child reports so that a throw from the callback is an uncaught exception.
// rules: CALL-4
// needs: child-process, fork, fs, process
// tier: stable
// Generated from cases/tables.
const childProcess = require('node:child_process');
const fs = require('node:fs');

function ask(call) {
  return new Promise((resolve) => {
    process.once('uncaughtException', (error, origin) => resolve(`${error.message} as ${origin}`));
    call(() => {
      throw new Error('thrown');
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
