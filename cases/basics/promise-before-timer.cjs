// claim: A promise callback runs before a timer that was made earlier and is already due.
// rules: TICK-1
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('promise'));
spin(3);
console.log('script');
