// claim: A one-shot call of zlib calls back even if the call is all that the loop has left.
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
  gzip: (done) => zlib.gzip('text', done),
  'deflate of nothing': (done) => zlib.deflate('', done),
  gunzip: (done) => zlib.gunzip(zlib.gzipSync('text'), done),
  'inflate that fails': (done) => zlib.inflate('text', done),
  brotliCompress: (done) => zlib.brotliCompress('text', done),
  brotliDecompress: (done) => zlib.brotliDecompress(zlib.brotliCompressSync('text'), done),
};

(async () => {
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
})();
