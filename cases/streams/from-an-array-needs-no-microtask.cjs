// claim: Readable.from emits plain values from ticks, and waits in order for a promise among them.
// rules: STREAM-10
// needs: immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

Promise.resolve().then(say('microtask'));
Readable.from(['a', 'b', turn().then(() => 'c'), 'd']).on('data', console.log);
