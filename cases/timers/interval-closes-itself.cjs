// claim: An interval that calls close in its callback does not run again.
// rules: API-3
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutclose

const interval = setInterval(() => {
  console.log('round');
  interval.close();
  setTimeout(() => console.log('done'), 4);
}, 1);
