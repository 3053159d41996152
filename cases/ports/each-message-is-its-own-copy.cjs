// claim: An array that is posted after each change arrives in each of its states.
// rules: PORT-1
// needs: ports
// tier: documented
// cites: node:worker_threads#portpostmessagevalue-transferlist
// cites: node:worker_threads#event-close

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', (items) => console.log(items.join(' ')));
const items = [];
for (const item of ['a', 'b', 'c']) {
  items.push(item);
  port1.postMessage(items);
}
port1.close();
