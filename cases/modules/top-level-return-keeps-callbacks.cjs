// claim: A script loaded by require may return early, and what it scheduled still runs.
// rules: MOD-1
// needs: require, fs
// tier: stable

const fs = require('fs');

fs.writeFileSync(
  'early.cjs',
  `setTimeout(() => console.log('timer'), 1);
   return;
   console.log('after return');`,
);
require('./early.cjs');
console.log('after require');
