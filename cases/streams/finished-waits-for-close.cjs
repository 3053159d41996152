// claim: finished calls back once, after close, for a stream that ends well.
// rules: STREAM-7
// needs: node-streams
// tier: stable

const { PassThrough, finished } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const step = new PassThrough();
for (const name of ['finish', 'end', 'close']) step.on(name, () => console.log(name));
finished(step, outcome('finished'));
step.end().resume();
