// claim: A listener whose signal is aborted by an earlier listener misses the message being delivered.
// rules: ABORT-1
// needs: abort, ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
const controller = new AbortController();
port2.addEventListener('message', () => {
  console.log('first');
  controller.abort();
  port2.close();
});
port2.addEventListener('message', () => console.log('second'), { signal: controller.signal });
port2.start();
port1.postMessage('hello');
