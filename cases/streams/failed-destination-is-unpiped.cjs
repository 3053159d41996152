// claim: A destination is unpiped ahead of its error listeners, or at its close, and the source lives on.
// rules: STREAM-8
// needs: immediates, node-streams
// tier: stable

const { PassThrough } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const error of [new Error('failed'), undefined]) {
    const source = new PassThrough();
    const sink = new PassThrough();
    for (const name of ['unpipe', 'close']) sink.on(name, () => console.log(name));
    sink.on('error', (error) => console.log('error', error.code ?? error.message));
    source.pipe(sink).destroy(error);
    await turn();
    console.log('source destroyed', source.destroyed, 'flowing', source.readableFlowing);
  }
})();
