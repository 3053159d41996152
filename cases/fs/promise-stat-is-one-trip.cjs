// claim: The promise form of stat is a single round trip.
// rules: FS-2
// needs: fs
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

countTrips((done) => fs.promises.stat('.').then(done));
