// claim: A data listener holds the loop, and the end of the input gives end and close.
// rules: STDIO-1, STDIO-2
// needs: child-process, fs, process, stdio, timer-objects
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

const mark = (file) => fs.writeFileSync(file, '');

async function marked(file) {
  while (!fs.existsSync(file)) await new Promise((resolve) => setTimeout(resolve, 2));
}

if (process.argv[2] !== 'child') {
  (async () => {
    const child = spawnChild('pipe', 'inherit');
    await marked('held');
    child.stdin.end('text');
  })();
} else {
  process.stdin.on('data', (chunk) => console.log('data', String(chunk)));
  for (const name of ['end', 'close']) process.stdin.on(name, () => console.log(name));
  held().then(() => mark('held'));
}
