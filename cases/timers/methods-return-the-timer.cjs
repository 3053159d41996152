// claim: unref, ref and refresh return the timer.
// rules: API-5
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutunref
// cites: node:timers#timeoutref
// cites: node:timers#timeoutrefresh
// shape: yes

const timer = setTimeout(() => {}, 1);
console.log(timer.unref() === timer, timer.ref() === timer, timer.refresh() === timer);
