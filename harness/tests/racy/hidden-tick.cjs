// claim: A case that sees the tick that console.log queues.
// rules: none
// tier: quirk
console.log('script');
const queued = [];
require('node:async_hooks')
  .createHook({ init: (_, type) => queued.push(type) })
  .enable();
setImmediate(() => {
  queued.length = 0;
  console.log('immediate');
  console.log(queued.length);
});
