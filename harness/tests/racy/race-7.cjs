// claim: A stat and a timer.
// rules: none
// tier: quirk
require('node:fs').stat('.', () => console.log('stat'));
setTimeout(() => console.log('timer'), 0);
