// claim: A message holds what the object held when it was posted, not when it is delivered.
// rules: PORT-1
// needs: ports
// tier: documented
// cites: node:worker_threads#portpostmessagevalue-transferlist

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
const state = { step: 'posted' };
port2.once('message', ({ step }) => console.log(step));
port1.postMessage(state);
state.step = 'changed';
