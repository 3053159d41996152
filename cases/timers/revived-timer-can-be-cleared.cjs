// claim: A timer that refresh() has revived can be cleared like any other.
// rules: TIMER-13
// needs: immediates, timer-objects
// tier: documented
// cites: node:timers#timeoutrefresh
// cites: node:timers#cleartimeouttimeout

let firings = 0;
const timer = setTimeout(() => {
  console.log(`firing ${++firings}`);
  if (firings > 1) return;
  setImmediate(() => {
    timer.refresh();
    clearTimeout(timer);
    setTimeout(() => console.log('later timer'), 1);
  });
}, 1);
