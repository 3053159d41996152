// claim: A worker reports so that a throw from the callback is an uncaught exception.
// rules: CALL-4
// needs: ports, process, workers
// tier: stable
// Generated from cases/tables.
const { Worker } = require('node:worker_threads');

function ask(call) {
  return new Promise((resolve) => {
    process.once('uncaughtException', (error, origin) => resolve(`${error.message} as ${origin}`));
    call(() => {
      throw new Error('thrown');
    });
  });
}

const calls = {
  message: (done) =>
    new Worker("require('node:worker_threads').parentPort.postMessage(1)", { eval: true }).on(
      'message',
      done,
    ),
  exit: (done) => new Worker('', { eval: true }).on('exit', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
