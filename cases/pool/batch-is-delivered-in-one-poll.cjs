// claim: All finished work is delivered in one poll, before any immediate that it sets.
// rules: POOL-3
// needs: immediates, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

let results = 0;
function onResult() {
  const n = ++results;
  console.log(`stat ${n}`);
  setImmediate(() => console.log(`immediate ${n}`));
}
for (let i = 0; i < 3; i++) fs.stat('.', onResult);
finishPoolWork();
