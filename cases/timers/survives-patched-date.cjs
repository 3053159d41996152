// claim: Timers do not take their time from Date.now.
// rules: TIMER-3
// tier: stable

const { now } = Date;
Date.now = () => 0;
setTimeout(() => {
  Date.now = now;
  console.log('fired');
}, 3);
