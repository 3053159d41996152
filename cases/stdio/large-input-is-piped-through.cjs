// claim: Input far larger than the buffers is piped to stdout whole, with a pause at every chunk, and the process ends.
// rules: STDIO-2, STDIO-3
// needs: buffer, child-process, process, queue-microtask, stdio
// tier: stable

const childProcess = require('node:child_process');

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

if (process.argv[2] !== 'child') {
  const child = spawnChild('pipe', 'pipe');
  let bytes = 0;
  child.stdout.on('data', (chunk) => {
    bytes += chunk.length;
  });
  child.on('close', (code) => console.log(code, bytes)).stdin.end(Buffer.alloc(2 << 20));
} else {
  process.stdin
    .on('data', () => {
      process.stdin.pause();
      queueMicrotask(() => process.stdin.resume());
    })
    .pipe(process.stdout);
}
