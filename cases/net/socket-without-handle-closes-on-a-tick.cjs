// claim: A socket that never connected has no handle to close, so its close event is a tick.
// rules: CLOSE-4
// needs: immediates, net
// tier: stable
const net = require('net');

setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
new net.Socket().on('close', () => console.log('close')).destroy();
console.log('destroy returned');
