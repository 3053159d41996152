// claim: An interval does not wait for the promise that its callback returns.
// rules: TIMER-10
// tier: documented
// cites: node:timers#setintervalcallback-delay-args
// cites: ecma262#sec-hostenqueuepromisejob

let release;
const gate = new Promise((resolve) => {
  release = resolve;
});
let rounds = 0;
const interval = setInterval(async () => {
  const round = ++rounds;
  console.log(`start ${round}`);
  if (round === 2) {
    clearInterval(interval);
    release();
  }
  await gate;
  console.log(`end ${round}`);
}, 1);
