// claim: When a middle stream fails, the others are destroyed with its error, first to last, and the callback comes once.
// rules: STREAM-9
// needs: immediates, node-streams
// tier: stable

const { PassThrough, pipeline } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const streams = ['source', 'middle', 'sink'].map((name) =>
  new PassThrough().on('error', outcome(name)),
);
pipeline(streams, outcome('pipeline'));
setImmediate(() => streams[1].destroy(new Error('failed')));
