// claim: Whether the entry's timer or its immediate wins, each is followed by its own promise.
// rules: TICK-3, RACE-1, RACE-2
// needs: immediates
// tier: stable
// events: script | timer | promise of timer | immediate | promise of immediate
// before: script < timer < promise of timer
// before: script < immediate < promise of immediate

setTimeout(() => {
  console.log('timer');
  Promise.resolve().then(() => console.log('promise of timer'));
}, 0);
setImmediate(() => {
  console.log('immediate');
  Promise.resolve().then(() => console.log('promise of immediate'));
});
console.log('script');
