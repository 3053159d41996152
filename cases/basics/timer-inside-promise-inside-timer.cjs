// claim: A promise made in a timer runs before a timer made in a promise.
// rules: TICK-4
// tier: stable

Promise.resolve().then(() => {
  console.log('promise 1');
  setTimeout(() => console.log('timer 2'), 0);
});
setTimeout(() => {
  console.log('timer 1');
  Promise.resolve().then(() => console.log('promise 2'));
}, 0);
