// claim: A module that threw because it came too early loads when a later callback requires it again.
// rules: MOD-1
// needs: immediates, require, fs
// tier: stable

const fs = require('fs');

fs.writeFileSync(
  'plugin.cjs',
  `if (!global.ready) throw new Error('too early');
   exports.state = 'loaded';`,
);
try {
  require('./plugin.cjs');
} catch (error) {
  console.log(error.message);
}
setImmediate(() => {
  global.ready = true;
  console.log(require('./plugin.cjs').state);
});
