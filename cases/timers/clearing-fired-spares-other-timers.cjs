// claim: Clearing a timer during and after its callback does not take the reference of another.
// rules: TIMER-15
// tier: stable

const first = setTimeout(() => {
  console.log('first');
  clearTimeout(first);
}, 1);
const second = setTimeout(() => console.log('second'), 1);
setTimeout(() => {
  setTimeout(() => console.log('last'), 5);
  clearTimeout(second);
}, 1);
