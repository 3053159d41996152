// claim: import() of a local file in a timer settles before the next due timer.
// rules: TICK-7, VER-6
// needs: esm, fs
// tier: quirk

const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

fs.writeFileSync('imported.mjs', "console.log('imported module');");
setTimeout(() => import('./imported.mjs').then(() => console.log('import settled')), 1);
setTimeout(() => console.log('second timer'), 1);
spin(3);
