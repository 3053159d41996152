// claim: A readable listener holds back data, which flows again in the drain that removes it.
// rules: STREAM-2
// needs: immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const remove of ['off', 'removeAllListeners']) {
    const source = new Readable({ objectMode: true, read() {} });
    const listener = () => {};
    source.on('data', console.log).on('readable', listener).push('chunk');
    await turn();
    source[remove]('readable', listener);
    console.log(remove, 'flowing', source.readableFlowing);
    await turn();
  }
})();
