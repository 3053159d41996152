// claim: compose finishes only when its last stream has, and fails when a write to that one does.
// rules: STREAM-9
// needs: immediates, node-streams
// tier: stable

const stream = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  for (const failure of [undefined, new Error('failed')]) {
    const last = new stream.Writable({
      write: (_chunk, _encoding, done) => setImmediate(done, failure),
      final: (done) =>
        setImmediate(() => {
          console.log('final');
          done();
        }),
    });
    const composed = stream.compose(new stream.PassThrough(), last);
    composed.on('finish', () => console.log('finish'));
    composed.on('error', (error) => console.log('error', error.code ?? error.message));
    composed.write('text');
    if (!failure) composed.end();
    await event(composed, 'close');
  }
})();
