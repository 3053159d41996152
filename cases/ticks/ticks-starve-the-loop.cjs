// claim: Ticks that renew themselves hold back a due timer and an immediate.
// rules: TICK-5
// needs: next-tick, immediates
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node-learn:event-loop-timers-and-nexttick#understanding-processnexttick
// events: last tick | timer | immediate
// before: last tick < timer
// before: last tick < immediate

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let count = 0;
setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
spin(3);
(function again() {
  if (++count < 20000) process.nextTick(again);
  else console.log('last tick');
})();
