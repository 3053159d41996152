// claim: The process ends once an onmessage handler has set onmessage to null.
// rules: PORT-1
// needs: process, ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => {
  console.log(data);
  port2.onmessage = null;
};
port1.postMessage('only message');
process.on('exit', () => console.log('exit'));
