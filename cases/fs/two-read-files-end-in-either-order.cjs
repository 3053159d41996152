// claim: Two readFile calls may end in either order, but after the script's tick and before their join.
// rules: FS-1, RACE-10
// needs: next-tick, fs
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:fs#ordering-of-callback-and-promise-based-operations
// events: tick | first | second | both
// before: tick < first < both
// before: tick < second < both
const fs = require('fs');

const reads = ['first', 'second'].map((name) => {
  fs.writeFileSync(name, name);
  return new Promise((resolve) => {
    fs.readFile(name, 'utf8', (_error, text) => {
      console.log(text);
      resolve();
    });
  });
});
Promise.all(reads).then(() => console.log('both'));
process.nextTick(() => console.log('tick'));
