// claim: finished calls back at finish if the stream will not close, or if only that side is watched.
// rules: STREAM-7
// needs: immediates, node-streams
// tier: stable

const { PassThrough, Writable, finished } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const lasting = new Writable({ autoDestroy: false });
  finished(lasting, outcome('without autoDestroy'));
  lasting.end();
  await turn();
  const half = new PassThrough();
  finished(half, { readable: false }, outcome('writable side'));
  half.end('unread');
})();
