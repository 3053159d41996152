// claim: readFile of a missing file calls back after one round trip.
// rules: FS-1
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

countTrips((done) => fs.readFile('missing', done));
