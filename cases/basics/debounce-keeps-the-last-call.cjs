// claim: Clearing and remaking a timer leaves only the last one.
// rules: API-3, TIMER-7
// tier: documented

let timer;
function debounced(value) {
  clearTimeout(timer);
  timer = setTimeout(() => console.log(`saved ${value}`), 2);
}
for (const value of ['a', 'ab', 'abc']) debounced(value);
