// process.stdin. No descriptor crosses the adapter interface, so it is read on the pool, which is
// how Node reads a file there.

module.exports = require('fs').createReadStream(undefined, { fd: 0, autoClose: false });
