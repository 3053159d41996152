// claim: A throw from construct is taken up in a later tick, and gives error and close.
// rules: STREAM-5
// needs: next-tick, node-streams
// tier: stable

const { Writable } = require('node:stream');

const sink = new Writable({
  construct() {
    process.nextTick(() => console.log('destroyed', sink.destroyed));
    throw new Error('failed');
  },
});
sink.on('close', () => console.log('close'));
sink.on('error', (error) => console.log('error', error.code ?? error.message));
