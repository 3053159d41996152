// claim: Two chains of immediates each advance one link a turn.
// rules: IMM-1
// needs: immediates
// tier: documented
// cites: node:timers#setimmediatecallback-args

function link(name, number) {
  console.log(`${name}${number}`);
  if (number < 3) setImmediate(link, name, number + 1);
}
setImmediate(link, 'a', 1);
setImmediate(link, 'b', 1);
