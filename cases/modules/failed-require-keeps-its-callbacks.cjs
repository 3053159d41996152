// claim: Callbacks that a module scheduled before it threw still run.
// rules: MOD-1
// needs: immediates, require, fs
// tier: stable

const fs = require('fs');

fs.writeFileSync(
  'broken.cjs',
  `setImmediate(() => console.log('immediate of the module'));
   throw new Error('broken');`,
);
try {
  require('./broken.cjs');
} catch (error) {
  console.log(`catch ${error.message}`);
}
