// claim: Ports get their messages in the order they were created, not the order of posting or listening.
// rules: PORT-1, POLL-5
// needs: ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const channels = [0, 1, 2].map(() => new MessageChannel());
for (const n of [1, 2, 0]) channels[n].port2.once('message', () => console.log(`channel ${n}`));
for (const n of [2, 0, 1]) channels[n].port1.postMessage(0);
