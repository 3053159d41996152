// claim: A number taken before refresh() still clears the timer.
// rules: API-4
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutsymboltoprimitive
// cites: node:timers#timeoutrefresh

const timer = setTimeout(() => console.log('refreshed timer'), 1);
const id = Number(timer);
timer.refresh();
clearTimeout(id);
setTimeout(() => console.log('other timer'), 1);
