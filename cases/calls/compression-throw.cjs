// claim: A one-shot call of zlib calls back so that a throw from the callback is an uncaught exception.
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
  gzip: (done) => zlib.gzip('text', done),
  'deflate of nothing': (done) => zlib.deflate('', done),
  gunzip: (done) => zlib.gunzip(zlib.gzipSync('text'), done),
  'inflate that fails': (done) => zlib.inflate('text', done),
  brotliCompress: (done) => zlib.brotliCompress('text', done),
  brotliDecompress: (done) => zlib.brotliDecompress(zlib.brotliCompressSync('text'), done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
