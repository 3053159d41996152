// claim: close cancels a timeout or an interval and returns it.
// rules: API-3
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutclose
// shape: yes

for (const timer of [
  setTimeout(() => console.log('timeout'), 1),
  setInterval(() => console.log('interval'), 1),
])
  console.log(timer.close() === timer);
setTimeout(() => console.log('done'), 3);
