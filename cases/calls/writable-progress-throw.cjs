// claim: A Writable whose write is done at once reports so that a throw from the callback is an uncaught exception.
// rules: CALL-4
// needs: node-streams, process
// tier: stable
// Generated from cases/tables.
const stream = require('node:stream');

function ask(call) {
  return new Promise((resolve) => {
    process.once('uncaughtException', (error, origin) => resolve(`${error.message} as ${origin}`));
    call(() => {
      throw new Error('thrown');
    });
  });
}

const writable = (options) =>
  new stream.Writable({ write: (_chunk, _encoding, next) => next(), ...options });

const calls = {
  write: (done) => writable().write('text', done),
  'write of nothing': (done) => writable().write('', done),
  drain: (done) => {
    const corked = writable({ highWaterMark: 1 }).on('drain', done);
    corked.cork();
    corked.write('text');
    corked.uncork();
  },
  end: (done) => writable().end(done),
  'finish after final': (done) =>
    writable({ final: (next) => next() })
      .on('finish', done)
      .end(),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
