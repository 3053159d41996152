// claim: A pipeline that succeeds calls back from a tick after the last close.
// rules: STREAM-9
// needs: immediates, next-tick, node-streams
// tier: stable

const { PassThrough, Writable, pipeline } = require('node:stream');

const say = (text) => () => console.log(text);

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const source = new PassThrough().end('text');
const sink = new Writable({ write: (_chunk, _encoding, done) => setImmediate(done) });
for (const name of ['end', 'close']) source.on(name, () => console.log('source', name));
for (const name of ['finish', 'close']) sink.on(name, () => console.log('sink', name));
pipeline(source, sink, outcome('pipeline'));
sink.on('close', () => process.nextTick(say('tick of close')));
