// claim: Synchronous file calls run no tick, due timer or finished file callback.
// rules: TASK-1
// needs: next-tick, fs
// tier: documented
// cites: node:fs#synchronous-api
// env: UV_THREADPOOL_SIZE=1
// events: read back | tick | timer | stat
// before: read back < tick
// before: read back < timer
// before: read back < stat
const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

setTimeout(() => console.log('timer'), 1);
fs.stat('.', () => console.log('stat'));
process.nextTick(() => console.log('tick'));
finishPoolWork();
spin(5);
fs.writeFileSync('file', 'read back');
console.log(fs.readFileSync('file', 'utf8'));
