// claim: A port that is transferred with a message waiting delivers it before it closes with its peer.
// rules: PORT-3
// needs: ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const carrier = new MessageChannel();
const { port1, port2 } = new MessageChannel();
carrier.port2.once('message', (moved) => {
  moved.on('message', (text) => console.log(text));
  moved.on('close', () => console.log('close'));
});
port1.postMessage('last words');
carrier.port1.postMessage(port2, [port2]);
port1.close();
