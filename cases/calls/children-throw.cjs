// claim: A child reports so that a throw from the callback is an uncaught exception.
// rules: CALL-4
// needs: child-extras, child-process, process
// tier: stable
// Generated from cases/tables.
const childProcess = require('node:child_process');

function ask(call) {
  return new Promise((resolve) => {
    process.once('uncaughtException', (error, origin) => resolve(`${error.message} as ${origin}`));
    call(() => {
      throw new Error('thrown');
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
