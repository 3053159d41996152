// claim: Small writes to stdout and stderr keep their order on one pipe, even from an exit listener after process.exit().
// rules: STDIO-5
// needs: child-process, process, stdio
// tier: stable

const childProcess = require('node:child_process');

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

if (process.argv[2] !== 'child') {
  spawnChild('ignore', 1, 1);
} else {
  process.on('exit', () => process.stdout.write('fourth\n'));
  process.stdout.write('first\n');
  process.stderr.write('second\n');
  process.stdout.write('third\n');
  process.exit();
}
