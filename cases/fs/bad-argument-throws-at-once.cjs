// claim: A bad argument throws from the callback form at once, and rejects the promise form without a turn.
// rules: FS-2
// needs: immediates, fs
// tier: stable
// shape: yes
const fs = require('fs');

setImmediate(() => console.log('immediate'));
fs.promises.stat({}).catch((error) => console.log(`rejected ${error.code}`));
try {
  fs.stat({}, () => console.log('callback'));
} catch (error) {
  console.log(`threw ${error.code}`);
}
