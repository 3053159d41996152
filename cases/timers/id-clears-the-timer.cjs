// claim: The number of a timer clears it, and no other.
// rules: API-4
// needs: timer-objects
// tier: stable

const timers = ['a', 'b', 'c'].map((name) => setTimeout(() => console.log(name), 1));
const ids = timers.map(Number);
clearTimeout(ids[1]);
