// claim: An abort calls back inside abort() and spares the stream, and the returned function cancels the callback.
// rules: STREAM-7
// needs: abort, node-streams
// tier: stable

const { Writable, finished } = require('node:stream');

const say = (text) => () => console.log(text);

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const stop = new AbortController();
const sink = new Writable().on('finish', say('finish'));
finished(sink, { signal: stop.signal }, outcome('aborted'));
finished(sink, outcome('removed'))();
stop.abort();
console.log('returned');
sink.end();
