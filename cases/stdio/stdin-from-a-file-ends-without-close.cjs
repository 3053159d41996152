// claim: A file as stdin gives its data and end, but no close.
// rules: STDIO-2
// needs: child-process, fs, process, stdio
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

if (process.argv[2] !== 'child') {
  fs.writeFileSync('input', 'text');
  spawnChild(fs.openSync('input'), 'inherit');
} else {
  for (const name of ['data', 'end', 'close']) process.stdin.on(name, () => console.log(name));
}
