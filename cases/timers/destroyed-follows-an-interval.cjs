// claim: An interval's _destroyed stays false between rounds and turns true when it is cleared.
// rules: API-8
// needs: next-tick, timer-objects
// tier: stable
// shape: yes

const interval = setInterval(
  () =>
    process.nextTick(() => {
      console.log(`between rounds: ${interval._destroyed}`);
      clearInterval(interval);
      console.log(`cleared: ${interval._destroyed}`);
    }),
  1,
);
