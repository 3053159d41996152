// claim: Watching a missing path throws at once, and leaves nothing that holds the loop.
// rules: WATCH-1
// needs: fs, watch
// tier: stable

const fs = require('node:fs');

try {
  fs.watch('missing');
} catch (error) {
  console.log(error.code);
}
