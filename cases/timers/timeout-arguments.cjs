// claim: setTimeout passes on exactly the extra arguments it was given.
// rules: API-2
// tier: documented
// cites: node:timers#settimeoutcallback-delay-args
// shape: yes
const lists = [[], [undefined], ['a', null], [1, 2, 3], [1, 2, 3, 4, 5, 6, 7]];
function show(...values) {
  console.log(`${values.length}: ${values.map(String).join(' ')}`.trim());
  if (lists.length > 0) setTimeout(show, 1, ...lists.shift());
}
setTimeout(show, 1, ...lists.shift());
