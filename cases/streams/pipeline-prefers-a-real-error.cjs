// claim: An error from tearing down replaces the premature close that started it.
// rules: STREAM-9
// needs: node-streams
// tier: quirk

const { PassThrough, Readable, pipeline } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const source = new Readable({ read() {}, destroy: (_, done) => done(new Error('real')) });
const sink = new PassThrough();
pipeline(source, sink, outcome('pipeline'));
sink.destroy();
