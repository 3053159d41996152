// claim: A cleared timer does not fire, even if it was already due.
// rules: API-3
// tier: documented
// cites: node:timers#cleartimeouttimeout

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const timer = setTimeout(() => console.log('cleared'), 1);
setTimeout(() => console.log('kept'), 1);
spin(3);
clearTimeout(timer);
