// claim: Writes that complete at once with one callback are reported from one tick, and another callback gets its own.
// rules: STREAM-3
// needs: next-tick, node-streams
// tier: stable

const { Writable } = require('node:stream');

const say = (text) => () => console.log(text);

const sink = new Writable({ write: (_chunk, _encoding, done) => done() });
const shared = say('shared callback');
sink.write('a', shared);
process.nextTick(say('tick'));
sink.write('b', shared);
sink.write('c', say('own callback'));
console.log('returned');
