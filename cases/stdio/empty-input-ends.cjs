// claim: A piped stdin that never gets data ends however it is read, and never inside the call that starts the reading.
// rules: STDIO-2
// needs: child-process, process, readline
// tier: stable

const childProcess = require('node:child_process');
const readline = require('node:readline');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

if (process.argv[2] !== 'child') {
  (async () => {
    for (const way of ['resume', 'readable', 'iteration', 'readline']) {
      const child = childProcess.spawn(process.execPath, [__filename, 'child', way], {
        stdio: ['pipe', 'inherit'],
      });
      child.stdin.end();
      await event(child, 'exit');
    }
  })();
} else {
  (async () => {
    const { stdin } = process;
    const way = process.argv[3];
    const starts = {
      resume: () => stdin.resume(),
      readable: () => stdin.on('readable', () => stdin.read()),
      iteration: () => stdin[Symbol.asyncIterator]().next(),
      readline: () => readline.createInterface({ input: stdin }),
    };
    stdin.on('end', () => console.log('end'));
    starts[way]();
    console.log(way);
  })();
}
