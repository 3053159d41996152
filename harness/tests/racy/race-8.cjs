// claim: A readFile and a timer.
// rules: none
// tier: quirk
require('node:fs').readFile(__filename, () => console.log('read'));
setTimeout(() => console.log('timer'), 0);
