// claim: execFile calls back after exit, with all of the output, and ahead of close listeners added later.
// rules: CHILD-2
// needs: child-process
// tier: stable
const { execFile } = require('child_process');

const child = execFile('sh', ['-c', 'printf out; printf err >&2'], (_error, out, err) =>
  console.log(`callback ${out} ${err}`),
);
child.on('exit', () => console.log('exit')).on('close', () => console.log('close'));
