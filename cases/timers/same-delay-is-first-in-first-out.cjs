// claim: Hundreds of timers with one delay fire in the order they were made.
// rules: TIMER-1
// tier: stable

const order = [];
for (let i = 0; i < 300; i++) setTimeout(() => order.push(i), 2);
setTimeout(
  () => console.log(`${order.length} fired, in order: ${order.every((value, i) => value === i)}`),
  2,
);
