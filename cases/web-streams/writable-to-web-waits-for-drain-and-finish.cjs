// claim: A write to Writable.toWeb waits for drain, and its close for finish.
// rules: WEB-7
// needs: immediates, node-streams, web-streams
// tier: stable

const { Writable } = require('node:stream');

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  const sink = new Writable({
    highWaterMark: 1,
    write: (_chunk, _encoding, done) => setImmediate(done),
    final: (done) => setImmediate(done),
  });
  for (const name of ['drain', 'finish']) sink.on(name, () => console.log(name));
  const writer = Writable.toWeb(sink).getWriter();
  await settled('write', writer.write(new Uint8Array(4)));
  await settled('close', writer.close());
})();
