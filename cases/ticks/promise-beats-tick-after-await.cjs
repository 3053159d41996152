// claim: After await, a promise callback runs before a tick that was queued earlier.
// rules: TICK-2
// needs: next-tick, commonjs
// tier: stable

function race(place) {
  process.nextTick(() => console.log(`tick ${place}`));
  Promise.resolve().then(() => console.log(`promise ${place}`));
}
(async () => {
  race('before await');
  await null;
  race('after await');
})();
