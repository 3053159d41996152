// claim: Two stats may end in either order, but the first one's tick runs before the other.
// rules: POOL-3, RACE-9
// needs: next-tick, fs
// tier: stable
const fs = require('fs');

let ended = 0;
function onStat() {
  const n = ++ended;
  console.log(`result ${n}`);
  process.nextTick(() => console.log(`tick ${n}`));
}
fs.stat('.', onStat);
fs.stat('..', onStat);
