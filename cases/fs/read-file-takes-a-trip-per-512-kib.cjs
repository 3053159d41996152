// claim: readFile reads 512 KiB a trip, so 1.5 MiB takes six round trips.
// rules: FS-1
// needs: buffer, fs
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so each probe runs between two steps of the operation.
function countTrips(operation) {
  let trips = 1;
  let done = false;
  operation(() => {
    done = true;
    console.log(`pool trips: ${trips}`);
  });
  fs.access('.', function probe() {
    if (done) return;
    trips++;
    fs.access('.', probe);
  });
}

fs.writeFileSync('file', Buffer.alloc(3 * 512 * 1024));
countTrips((done) => fs.readFile('file', done));
