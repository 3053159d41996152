// claim: A message that is posted after close() is dropped, though the close has not completed.
// rules: PORT-3
// needs: ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', (text) => console.log(text));
port2.on('close', () => console.log('close'));
port1.postMessage('before close');
port1.close();
port1.postMessage('after close');
