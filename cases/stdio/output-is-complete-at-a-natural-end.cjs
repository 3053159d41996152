// claim: A process that sets exitCode and ends by itself first finishes its large writes, also one from beforeExit.
// rules: STDIO-3
// needs: buffer, child-process, process
// tier: stable

const childProcess = require('node:child_process');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

if (process.argv[2] !== 'child') {
  (async () => {
    const child = spawnChild('ignore', 'pipe', 'pipe');
    const sizes = [child.stdout, child.stderr].map(
      async (output) => Buffer.concat(await output.toArray()).length,
    );
    console.log(await event(child, 'close'), ...(await Promise.all(sizes)));
  })();
} else {
  (async () => {
    process.exitCode = 3;
    process.stdout.write(Buffer.alloc(4 << 20));
    console.error('x'.repeat(4 << 20));
    await event(process, 'beforeExit');
    process.stdout.write(Buffer.alloc(4 << 20));
  })();
}
