// claim: The interval iterator has no timer until next is called.
// rules: API-7
// needs: timers-promises
// tier: stable

const timers = require('timers/promises');

timers.setInterval(1, 'never asked');
const iterator = timers.setInterval(2, 'iterator');
setTimeout(() => console.log('timer made before next'), 2);
iterator.next().then(({ value }) => {
  console.log(value);
  iterator.return();
});
