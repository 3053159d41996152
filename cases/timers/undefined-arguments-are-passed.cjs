// claim: Extra arguments that are undefined reach a timer's callback like any others.
// rules: API-2
// tier: documented
// cites: node:timers#settimeoutcallback-delay-args
// shape: yes
const lists = [[undefined], [undefined, 'b'], ['a', undefined]];
function show(...values) {
  console.log(`${values.length}: ${values.map(String).join(' ')}`.trim());
  if (lists.length > 0) setTimeout(show, 1, ...lists.shift());
}
setTimeout(show, 1, ...lists.shift());
