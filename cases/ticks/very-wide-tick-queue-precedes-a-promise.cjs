// claim: A promise callback that the first of 100,000 waiting ticks queues runs after the last.
// rules: TICK-1
// needs: next-tick
// tier: stable

let count = 0;
process.nextTick(() => Promise.resolve().then(() => console.log(`promise after ${count} ticks`)));
for (let i = 0; i < 100_000; i++) process.nextTick(() => count++);
