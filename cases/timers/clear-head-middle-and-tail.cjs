// claim: Timers can be cleared from either end and the middle of a list, and more can be added.
// rules: API-3
// tier: stable

const timers = ['a', 'b', 'c', 'd', 'e'].map((name) => setTimeout(() => console.log(name), 1));
clearTimeout(timers[0]);
clearTimeout(timers[2]);
clearTimeout(timers[4]);
setTimeout(() => console.log('f'), 1);
