// claim: Messages posted before close() all reach the other end before its close event.
// rules: PORT-3
// needs: ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', (name) => console.log(`message ${name}`));
port2.on('close', () => console.log('close'));
port1.postMessage('a');
port1.postMessage('b');
port1.close();
port1.postMessage('too late');
