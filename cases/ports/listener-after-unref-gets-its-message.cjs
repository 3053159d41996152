// claim: A port that was unreferenced before it had a listener keeps the process alive for its message.
// rules: PORT-1
// needs: ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port1.unref();
port1.onmessage = ({ data }) => {
  console.log(data);
  port1.close();
};
port2.postMessage('message');
console.log('posted');
