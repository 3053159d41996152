// claim: A margin of 60 ms, late in a script that busy-waits.
// rules: none
// tier: quirk
let turns = 0;
setImmediate(function turn() {
  for (const end = Date.now() + 2; Date.now() < end; );
  if (++turns < 4) return setImmediate(turn);
  setTimeout(() => console.log('61 ms'), 61);
  setTimeout(() => console.log('1 ms'), 1);
});
