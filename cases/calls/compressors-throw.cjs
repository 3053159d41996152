// claim: A stream of zlib calls back so that a throw from the callback is an uncaught exception.
// rules: CALL-4
// needs: process, zlib, zlib-extras
// tier: stable
// Generated from cases/tables.
const zlib = require('node:zlib');

function ask(call) {
  return new Promise((resolve) => {
    process.once('uncaughtException', (error, origin) => resolve(`${error.message} as ${origin}`));
    call(() => {
      throw new Error('thrown');
    });
  });
}

const calls = {
  write: (done) => zlib.createGzip().write('text', done),
  flush: (done) => zlib.createGzip().flush(done),
  params: (done) => zlib.createDeflate().params(1, 0, done),
  end: (done) => zlib.createGzip().end().resume().on('end', done),
  error: (done) => zlib.createGunzip().on('error', done).write('text'),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
