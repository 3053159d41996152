// claim: Poll does not wait on an idle server while an immediate is queued.
// rules: IMM-2, LOOP-8
// needs: immediates, net
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#poll

const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  setImmediate(() => {
    console.log('first turn');
    setImmediate(() => {
      console.log('second turn');
      server.close();
    });
  });
});
