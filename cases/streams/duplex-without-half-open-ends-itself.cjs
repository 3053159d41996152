// claim: Without allowHalfOpen, the writable side is ended in a tick after end.
// rules: STREAM-6
// needs: next-tick, node-streams
// tier: stable

const { Duplex } = require('node:stream');

const duplex = new Duplex({
  allowHalfOpen: false,
  read() {
    this.push(null);
  },
});
duplex.resume().on('end', () => {
  console.log('end');
  process.nextTick(() => console.log('ended in a tick of the listener', duplex.writableEnded));
});
for (const name of ['finish', 'close']) duplex.on(name, () => console.log(name));
