// claim: Microtasks run between two immediates although no tick is queued.
// rules: TICK-4, VER-1
// needs: immediates
// tier: stable

const order = [];
setImmediate(() => {
  order.push('first immediate');
  Promise.resolve().then(() => order.push('promise'));
});
setImmediate(() => {
  order.push('second immediate');
  console.log(order.join(', '));
});
