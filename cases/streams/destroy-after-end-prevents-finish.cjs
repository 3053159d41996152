// claim: destroy() in the same tick as end() gives close and no finish.
// rules: STREAM-4
// needs: node-streams
// tier: stable

const { Writable } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const sink = new Writable();
for (const name of ['finish', 'close']) sink.on(name, () => console.log(name));
sink.end(outcome('end')).destroy();
