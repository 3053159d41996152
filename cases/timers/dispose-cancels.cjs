// claim: Symbol.dispose cancels a timeout or an interval.
// rules: API-3
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutsymboldispose
// shape: yes

setTimeout(() => console.log('timeout'), 1)[Symbol.dispose]();
setInterval(() => console.log('interval'), 1)[Symbol.dispose]();
setTimeout(() => console.log('done'), 3);
