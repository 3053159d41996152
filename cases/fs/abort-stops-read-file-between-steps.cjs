// claim: Aborting a readFile that has begun does not call back at once; the callback later gets an AbortError.
// rules: FS-1
// needs: abort, fs
// tier: documented
// cites: node:fs#fsreadfilepath-options-callback
// cites: node:fs#callback-api
const fs = require('fs');

fs.writeFileSync('file', 'text');
const controller = new AbortController();
fs.readFile('file', { signal: controller.signal }, (error) => console.log(error.name));
controller.abort();
console.log('aborted');
