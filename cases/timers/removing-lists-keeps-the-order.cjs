// claim: With every third delay cleared, the remaining timers still fire shortest first.
// rules: TIMER-1, TIMER-7
// tier: stable

const fired = [];
const timers = [];
for (let ms = 1; ms <= 20; ms++) timers.push(setTimeout(() => fired.push(ms), ms));
for (let i = 18; i >= 0; i -= 3) clearTimeout(timers[i]);
setTimeout(() => console.log(fired.join(' ')), 21);
