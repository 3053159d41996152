// claim: finished gives one error for a stream that is destroyed early: its own, or else a premature close.
// rules: STREAM-7
// needs: node-streams
// tier: stable

const { Readable, Writable, finished } = require('node:stream');

const say = (text) => () => console.log(text);

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

for (const [doomed, error] of [
  [new Readable()],
  [new Writable()],
  [new Readable(), new Error('own')],
]) {
  finished(doomed, outcome('finished'));
  doomed.on('close', say('close')).destroy(error);
}
