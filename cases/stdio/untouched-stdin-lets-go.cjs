// claim: Looking at process.stdin, or listening only for its end, does not hold the loop.
// rules: STDIO-1
// needs: child-process, process, stdio
// tier: stable

const childProcess = require('node:child_process');

const say = (text) => () => console.log(text);

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

if (process.argv[2] !== 'child') {
  spawnChild('pipe', 'inherit').on('exit', (code) => console.log('exit', code));
} else {
  process.stdin.on('end', say('end')).on('close', say('close'));
}
