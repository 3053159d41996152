// claim: After an await, a listener added to an aborted signal runs ahead of a tick that was queued first.
// rules: TICK-2
// needs: next-tick, events, abort
// tier: stable

const { addAbortListener } = require('events');

(async () => {
  await null;
  process.nextTick(() => console.log('tick'));
  addAbortListener(AbortSignal.abort(), () => console.log('listener'));
})();
