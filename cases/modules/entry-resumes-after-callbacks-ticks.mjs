// claim: An entry resumed by a timer waits for that timer's ticks.
// rules: TICK-1
// needs: next-tick, esm
// tier: stable

await new Promise((resolve) =>
  setTimeout(() => {
    resolve();
    process.nextTick(() => console.log('tick'));
  }, 1),
);
console.log('resumed');
