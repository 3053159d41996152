// claim: Timers with forty different delays fire shortest first.
// rules: TIMER-1
// tier: stable

const fired = [];
for (let ms = 1; ms <= 40; ms++) setTimeout(() => fired.push(ms), ms);
setTimeout(() => console.log(fired.join(' ')), 41);
