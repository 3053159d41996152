// claim: A readFile loses to an immediate, and a child closes last.
// rules: none
// tier: quirk
require('node:fs').readFile(__filename, () => {
  console.log('read');
  require('node:child_process').execFile('echo', ['child'], (_, output) =>
    console.log(output.trim()),
  );
});
setImmediate(() => console.log('immediate'));
