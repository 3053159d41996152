// Node's console.log queues a tick of its own. No case may depend on that.
// biome-ignore-all lint/style/useNodejsImportProtocol: Node 10 has no such prefix.
const { writeSync } = require('fs');
const { format } = require('util');

console.log = (...values) => {
  writeSync(1, `${format(...values)}\n`);
};
