// claim: A read stream on a missing file emits error and then close, and neither open nor end.
// rules: FS-3
// needs: fs
// tier: documented
// cites: node:fs#fscreatereadstreampath-options
// cites: node:errors#common-system-errors
const fs = require('fs');

const stream = fs.createReadStream('missing').resume();
for (const name of ['open', 'end', 'close']) stream.on(name, () => console.log(name));
stream.on('error', (error) => console.log(error.code));
