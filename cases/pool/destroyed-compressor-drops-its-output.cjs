// claim: A compressor that is destroyed with work in flight gives close, its write's callback and no data.
// rules: CALL-2
// needs: zlib, zlib-extras
// tier: stable
// events: close | callback
// before: close < callback

const zlib = require('node:zlib');

const say = (text) => () => console.log(text);

const gzip = zlib.createGzip();
for (const name of ['data', 'end', 'close']) gzip.on(name, () => console.log(name));
gzip.write('text', say('callback'));
gzip.destroy();
