// claim: Closing an unreferenced server in beforeExit revives the loop, because its handle is still closing.
// rules: LOOP-7
// needs: process, net
// tier: stable
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1').unref();
process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => server.close(() => console.log('close')));
