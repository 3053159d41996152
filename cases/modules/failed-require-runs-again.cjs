// claim: A module that threw is run again by the next require, and schedules its callbacks again.
// rules: MOD-1
// needs: next-tick, require, fs
// tier: stable

const fs = require('fs');

fs.writeFileSync(
  'broken.cjs',
  `process.nextTick(() => console.log('tick of the module'));
   throw new Error('broken');`,
);
for (const attempt of [1, 2]) {
  try {
    require('./broken.cjs');
  } catch (error) {
    console.log(`attempt ${attempt}: ${error.message}`);
  }
}
