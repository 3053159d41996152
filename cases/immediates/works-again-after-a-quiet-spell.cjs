// claim: Immediates still wake the loop after a time in which none was queued.
// rules: IMM-2
// needs: immediates
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#poll

const HOUR = 60 * 60 * 1000;

const far = setTimeout(() => console.log('far timer'), HOUR);
setImmediate(() => {
  console.log('first');
  setTimeout(
    () =>
      setTimeout(
        () =>
          setImmediate(() => {
            console.log('second');
            clearTimeout(far);
          }),
        2,
      ),
    2,
  );
});
