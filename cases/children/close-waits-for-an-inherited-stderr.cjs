// claim: close waits, after exit, for a grandchild that holds only the error pipe.
// rules: CHILD-2
// needs: immediates, fs, child-process, posix
// tier: documented
// cites: node:child_process#event-close
const { spawn } = require('child_process');
const fs = require('fs');

const grandchild = 'until [ -e go ] || ! kill -0 $PPID; do sleep 0.01; done; printf x >&2';
const child = spawn('sh', ['-c', `(${grandchild}) &`], { stdio: ['ignore', 'ignore', 'pipe'] });
child.on('exit', () => {
  console.log('exit');
  setImmediate(() => fs.writeFileSync('go', ''));
});
child.stderr.on('data', () => console.log('data'));
child.on('close', () => console.log('close'));
