// claim: events.addAbortListener on an aborted signal calls back from a microtask.
// rules: ABORT-1
// needs: next-tick, events, abort
// tier: stable

const { addAbortListener } = require('events');

Promise.resolve().then(() => console.log('promise before'));
addAbortListener(AbortSignal.abort(), () => console.log('listener'));
Promise.resolve().then(() => console.log('promise after'));
process.nextTick(() => console.log('tick'));
