// claim: An interval takes its next delay from _repeat, as that is when its callback returns.
// rules: API-8
// needs: timer-objects, next-tick
// tier: stable
// shape: yes

const interval = setInterval(() => {
  interval._repeat = 60_000;
  console.log(`in the callback: ${interval._idleTimeout}`);
  process.nextTick(() => {
    console.log(`after it: ${interval._idleTimeout}`);
    clearInterval(interval);
  });
}, 1);
