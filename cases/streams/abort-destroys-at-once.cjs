// claim: An abort destroys a stream inside abort(), and error and close follow.
// rules: STREAM-5
// needs: abort, node-streams
// tier: stable

const stream = require('node:stream');

const stop = new AbortController();
const source = stream.addAbortSignal(stop.signal, new stream.PassThrough());
source.on('close', () => console.log('close'));
source.on('error', (error) => console.log('error', error.code ?? error.message));
stop.abort();
console.log('destroyed', source.destroyed);
