// Buffer's helpers for the other built-in modules, with Buffer itself ready.

require('buffer');

module.exports = require('internal/buffer/bytes');
