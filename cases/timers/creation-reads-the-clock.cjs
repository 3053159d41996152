// claim: A timer counts from its creation, so a shorter one made after some work fires later.
// rules: TIMER-3, LOOP-10
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('20 ms, made first'), 20);
spin(10);
setTimeout(() => console.log('15 ms, made 10 ms later'), 15);
