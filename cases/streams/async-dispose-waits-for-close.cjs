// claim: Disposing of a stream is fulfilled only after its own destroy is done.
// rules: STREAM-5
// needs: immediates, node-streams
// tier: quirk

const { Readable, Writable } = require('node:stream');

(async () => {
  const destroy = (error, done) =>
    setImmediate(() => {
      console.log('torn down');
      done(error);
    });
  for (const each of [new Readable({ destroy }), new Writable({ destroy })]) {
    await each[Symbol.asyncDispose]();
    console.log('disposed');
  }
})();
