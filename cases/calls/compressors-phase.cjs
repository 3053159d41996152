// claim: A stream of zlib calls back from poll.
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
