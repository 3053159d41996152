// claim: An abort closes an interface at once, and a signal that was already aborted does so from a tick.
// rules: LINE-2
// needs: abort, next-tick, node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const say = (text) => () => console.log(text);

const stop = new AbortController();
const open = () => readline.createInterface({ input: new PassThrough(), signal: stop.signal });
open().on('close', say('first close'));
stop.abort();
console.log('aborted');
open().on('close', say('second close'));
process.nextTick(say('tick'));
console.log('returned');
