// claim: A message posted by the first of thousands of immediates arrives only after the last of them.
// rules: IMM-1
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
let ran = 0;
port2.once('message', () => console.log(`immediates before the message: ${ran}`));
for (let i = 0; i < 5000; i++)
  setImmediate(() => {
    if (++ran === 1) port1.postMessage(0);
  });
