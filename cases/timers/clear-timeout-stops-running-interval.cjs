// claim: clearTimeout stops an interval from inside its callback.
// rules: API-3
// tier: stable

const interval = setInterval(() => {
  console.log('round');
  clearTimeout(interval);
  setTimeout(() => console.log('done'), 4);
}, 1);
