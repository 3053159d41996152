// claim: An interval that calls close in its callback does not run again.
// rules: API-3, TIMER-11
// needs: timer-objects
// tier: documented

const interval = setInterval(() => {
  console.log('round');
  interval.close();
  setTimeout(() => console.log('done'), 4);
}, 1);
