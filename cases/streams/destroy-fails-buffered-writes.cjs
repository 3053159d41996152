// claim: destroy() fails corked writes from a tick, in order, ahead of close.
// rules: STREAM-4
// needs: node-streams
// tier: stable

const { Writable } = require('node:stream');

const say = (text) => () => console.log(text);

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const sink = new Writable({ write: say('write') }).on('close', say('close'));
sink.cork();
sink.write('a', outcome('a'));
sink.write('b', outcome('b'));
sink.destroy();
console.log('returned');
