// claim: A compressor calls back for a write, a flush and its end in order, and closes after both end and finish.
// rules: CALL-2
// needs: zlib, zlib-extras
// tier: stable

const zlib = require('node:zlib');

const say = (text) => () => console.log(text);

const gzip = zlib.createGzip().resume();
for (const name of ['finish', 'end', 'close']) gzip.on(name, () => console.log(name));
gzip.write('text', say('written'));
gzip.flush(say('flushed'));
gzip.end();
