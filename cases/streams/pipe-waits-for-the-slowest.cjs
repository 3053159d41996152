// claim: With two full destinations the source goes on only when both have drained, or the slow one is unpiped.
// rules: STREAM-8
// needs: immediates, node-streams
// tier: stable

const { Readable, Writable } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const pending = {};
  const sinkNamed = (name) =>
    new Writable({
      objectMode: true,
      highWaterMark: 1,
      write(chunk, _, done) {
        console.log(name, chunk);
        pending[name] = done;
      },
    });
  const source = Readable.from('abc'.split(''));
  source.pipe(sinkNamed('quick'));
  const slow = source.pipe(sinkNamed('slow'));
  for (const step of [
    () => pending.quick(),
    () => pending.slow(),
    () => pending.quick(),
    () => source.unpipe(slow),
  ]) {
    await turn();
    console.log('step');
    step();
  }
})();
