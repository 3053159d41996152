// claim: A writeFile whose write fails still closes the file before it calls back: three round trips.
// rules: FS-2
// needs: fs
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

fs.writeFileSync('data.txt', '');
let trips = 1;
let done = false;
fs.writeFile('data.txt', 'content', { flag: 'r' }, () => {
  done = true;
  console.log(`pool trips: ${trips}`);
});
// The pool has one thread, so each probe runs between two steps of the operation.
fs.access('.', function probe() {
  if (done) return;
  trips++;
  fs.access('.', probe);
});
