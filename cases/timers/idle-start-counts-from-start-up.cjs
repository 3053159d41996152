// claim: _idleStart is the time of a timer's start, in milliseconds since the process began.
// rules: API-8
// needs: timer-objects, performance
// tier: stable
// shape: yes

const timer = setTimeout(() => {}, 1);
const startedAt = timer._idleStart;
// The two clocks begin a little apart, and the timers' is rounded.
const slack = 1000;
console.log(`not negative: ${startedAt >= 0}`);
console.log(`not in the future: ${startedAt <= performance.now() + slack}`);
