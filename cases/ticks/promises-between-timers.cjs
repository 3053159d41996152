// claim: A whole promise chain runs between two due timers although no tick is queued.
// rules: TICK-4, VER-1
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const order = [];
setTimeout(() => {
  order.push('first timer');
  Promise.resolve()
    .then(() => order.push('step 1'))
    .then(() => order.push('step 2'));
}, 1);
setTimeout(() => {
  order.push('second timer');
  console.log(order.join(', '));
}, 1);
spin(3);
