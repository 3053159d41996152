// claim: Clearing and remaking a timer leaves only the last one.
// rules: API-3
// tier: documented
// cites: node:timers#cleartimeouttimeout

let timer;
function debounced(value) {
  clearTimeout(timer);
  timer = setTimeout(() => console.log(`saved ${value}`), 2);
}
for (const value of ['a', 'ab', 'abc']) debounced(value);
