// claim: A stream of zlib calls back even if the call is all that the loop has left.
// rules: LIVE-1
// needs: process, zlib, zlib-extras
// tier: stable
// Generated from cases/tables.
const zlib = require('node:zlib');

function ask(call) {
  return new Promise((resolve) => {
    process.once('beforeExit', () => call(() => resolve('answered')));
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
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
})();
