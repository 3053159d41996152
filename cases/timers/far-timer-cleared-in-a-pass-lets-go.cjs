// claim: The process ends at once when the last promise of a pass clears the only timer left.
// rules: TIMER-15, TIMER-18
// tier: documented
// cites: node:timers#class-timeout
// cites: node:timers#cleartimeouttimeout

const HOUR = 60 * 60 * 1000;

const far = setTimeout(() => console.log('far'), HOUR);
setTimeout(
  () =>
    Promise.resolve().then(() => {
      clearTimeout(far);
      console.log('cleared');
    }),
  1,
);
