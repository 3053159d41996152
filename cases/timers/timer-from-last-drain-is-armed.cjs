// claim: A short timer made in the drain after a pass fires although the loop was set for a far one.
// rules: TIMER-18
// tier: stable

const HOUR = 60 * 60 * 1000;

const far = setTimeout(() => console.log('far'), HOUR);
setTimeout(
  () =>
    Promise.resolve().then(() =>
      setTimeout(() => {
        console.log('timer from promise');
        clearTimeout(far);
      }, 1),
    ),
  1,
);
