// claim: With one thread, a digest keeps its place between two file calls.
// rules: ENGINE-1
// needs: fs, web-crypto
// tier: quirk
// env: UV_THREADPOOL_SIZE=1

const fs = require('node:fs');

const say = (text) => () => console.log(text);

fs.stat('.', say('first stat'));
globalThis.crypto.subtle.digest('SHA-1', new Uint8Array(8)).then(say('digest'));
fs.stat('.', say('second stat'));
