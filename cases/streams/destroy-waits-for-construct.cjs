// claim: A stream that is destroyed while it is constructed is torn down afterwards.
// rules: STREAM-5
// needs: immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const source = new Readable({
  construct(done) {
    setImmediate(() => {
      console.log('constructed');
      done();
    });
  },
  destroy(error, done) {
    console.log('destroy');
    done(error);
  },
});
source.on('close', () => console.log('close'));
source.on('error', (error) => console.log('error', error.code ?? error.message));
source.destroy(new Error('stop'));
