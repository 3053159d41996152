// claim: A source or a destination that closes early fails the pipeline and destroys the other.
// rules: STREAM-9
// needs: immediates, node-streams
// tier: stable

const { PassThrough, pipeline } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const early of [0, 1]) {
    const streams = [new PassThrough(), new PassThrough()];
    pipeline(streams, (error) =>
      console.log(error.code, 'other destroyed', streams[1 - early].destroyed),
    );
    streams[early].destroy();
    await turn();
  }
})();
