// claim: Of two ports with a message waiting, the one closed by the other's listener gets none.
// rules: POLL-4
// needs: ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const channels = [new MessageChannel(), new MessageChannel()];
for (const { port1, port2 } of channels) {
  port2.on('message', () => {
    console.log('message');
    for (const channel of channels) channel.port2.close();
  });
  port1.postMessage(0);
}
