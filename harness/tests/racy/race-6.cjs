// claim: A stat and an immediate.
// rules: none
// tier: quirk
require('node:fs').stat('.', () => console.log('stat'));
setImmediate(() => console.log('immediate'));
