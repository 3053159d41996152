// claim: A data listener gets the buffered chunks, end and close, all after the call and ahead of a promise.
// rules: STREAM-1
// needs: node-streams
// tier: stable

const { Readable } = require('node:stream');

const say = (text) => () => console.log(text);

const source = new Readable({ objectMode: true, read() {} });
for (const chunk of ['a', 'b', null]) source.push(chunk);
for (const name of ['end', 'close']) source.on(name, () => console.log(name));
Promise.resolve().then(say('promise'));
source.on('data', console.log);
console.log('returned');
