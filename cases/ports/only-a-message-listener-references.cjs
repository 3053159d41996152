// claim: Listeners for close and messageerror leave a port unreferenced.
// rules: PORT-1
// needs: ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
for (const type of ['close', 'messageerror', 'message']) {
  port1.on(type, () => {});
  console.log(`${type}: ${port1.hasRef()}`);
}
port1.close();
