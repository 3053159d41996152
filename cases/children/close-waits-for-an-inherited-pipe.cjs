// claim: close waits, after exit, for a grandchild that still holds the output pipe.
// rules: CHILD-2
// needs: immediates, fs, child-process, posix
// tier: documented
// cites: node:child_process#event-close
const { spawn } = require('child_process');
const fs = require('fs');

const child = spawn('sh', [
  '-c',
  '(until [ -e go ] || ! kill -0 $PPID; do sleep 0.01; done; printf x) &',
]);
child.on('exit', () => {
  console.log('exit');
  setImmediate(() => fs.writeFileSync('go', ''));
});
child.stdout.on('data', () => console.log('data'));
child.on('close', () => console.log('close'));
