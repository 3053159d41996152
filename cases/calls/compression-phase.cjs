// claim: A one-shot call of zlib calls back from poll.
// rules: CALL-2
// needs: immediates, next-tick, zlib, zlib-extras
// tier: stable
// Generated from cases/tables.
const zlib = require('node:zlib');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

// Gives the order of an immediate queued beside the call, the answer, and what the answer queues.
function ask(call) {
  return new Promise((resolve) => {
    const order = [];
    const note = (name) => () => order.push(name) === 6 && resolve(order.join(', '));
    setImmediate(call, () => {
      note('answer')();
      setTimeout(note('timer'), 1);
      setImmediate(note('immediate'));
      Promise.resolve().then(note('promise'));
      process.nextTick(note('tick'));
      spin(3);
    });
    setImmediate(note('sibling'));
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
