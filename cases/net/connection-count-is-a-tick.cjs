// claim: getConnections() answers from a tick, ahead of promises.
// rules: TASK-1
// needs: net
// tier: stable
const net = require('net');

Promise.resolve().then(() => console.log('promise'));
net.createServer().getConnections((_error, count) => console.log(`count ${count}`));
console.log('returned');
