// claim: A chunk that is put back after the last read is delivered ahead of end.
// rules: STREAM-2
// needs: immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const say = (text) => () => console.log(text);

const source = new Readable({ read() {} }).on('end', say('end'));
source.push('text');
source.push(null);
source.unshift(source.read());
setImmediate(() => console.log(String(source.read())));
