// claim: A one-shot call of zlib calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, zlib, zlib-extras
// tier: stable
// Generated from cases/tables.
const zlib = require('node:zlib');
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
