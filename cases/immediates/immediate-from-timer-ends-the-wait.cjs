// claim: An immediate made in a timer's promise stops the next poll from waiting.
// rules: IMM-2, LOOP-8
// needs: immediates
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#poll

const HOUR = 60 * 60 * 1000;

const far = setTimeout(() => console.log('far timer'), HOUR);
setTimeout(
  () =>
    Promise.resolve().then(() =>
      setImmediate(() => {
        console.log('immediate');
        clearTimeout(far);
      }),
    ),
  2,
);
