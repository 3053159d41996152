// claim: Replacing process.nextTick does not stop the draining of queued ticks.
// rules: TICK-4
// needs: next-tick
// tier: stable

const original = process.nextTick;
const order = [];
setTimeout(() => {
  original(() => order.push('tick'));
  process.nextTick = () => {};
}, 1);
setTimeout(() => {
  process.nextTick = original;
  order.push('second timer');
  console.log(order.join(', '));
}, 1);
