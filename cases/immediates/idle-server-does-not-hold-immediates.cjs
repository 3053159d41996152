// claim: Poll does not wait on an idle server while an immediate is queued.
// rules: IMM-2, LOOP-8
// needs: immediates, net
// tier: documented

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
