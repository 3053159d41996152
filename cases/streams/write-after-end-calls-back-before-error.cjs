// claim: A write after end() calls back ahead of error, and the stream closes without finish.
// rules: STREAM-4
// needs: node-streams
// tier: stable

const { Writable } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const sink = new Writable({ write: (_chunk, _encoding, done) => done() });
for (const name of ['finish', 'close']) sink.on(name, () => console.log(name));
sink.on('error', (error) => console.log('error', error.code ?? error.message));
sink.end().write('text', outcome('callback'));
console.log('returned');
