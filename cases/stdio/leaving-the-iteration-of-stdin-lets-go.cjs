// claim: Breaking out of an iteration of stdin lets the process exit while the pipe is open.
// rules: STDIO-1
// needs: child-process, process, stdio
// tier: stable

const childProcess = require('node:child_process');

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

if (process.argv[2] !== 'child') {
  spawnChild('pipe', 'inherit')
    .on('exit', (code) => console.log('exit', code))
    .stdin.write('text');
} else {
  (async () => {
    for await (const chunk of process.stdin) {
      console.log(String(chunk));
      break;
    }
  })();
}
