// claim: finished waits for the last write of a stream that has already been ended.
// rules: STREAM-7
// needs: immediates, node-streams
// tier: quirk

const { Writable, finished } = require('node:stream');

const say = (text) => () => console.log(text);

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const sink = new Writable({
  autoDestroy: false,
  write: (_chunk, _encoding, done) => setImmediate(done),
});
sink.on('finish', say('finish')).end('text');
finished(sink, outcome('finished'));
