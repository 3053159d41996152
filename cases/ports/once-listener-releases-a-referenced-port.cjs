// claim: A port on which ref() was called lets the process end when its once() listener has run.
// rules: PORT-1
// needs: ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port1.once('message', (message) => console.log(message));
port1.ref();
port2.postMessage('only message');
