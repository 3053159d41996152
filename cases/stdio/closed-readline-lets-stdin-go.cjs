// claim: An interface on stdin holds the loop, and closing it after an answer lets the process exit.
// rules: STDIO-1, LINE-2
// needs: child-process, fs, immediates, process, readline, stdio, timer-objects
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');
const readline = require('node:readline');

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
    const child = spawnChild('pipe', 'inherit').on('exit', (code) => console.log('exit', code));
    await marked('held');
    child.stdin.write('answer\n');
  })();
} else {
  const lines = readline.createInterface({ input: process.stdin });
  lines.question('', (answer) => {
    console.log(answer);
    setImmediate(() => lines.close());
  });
  held().then(() => mark('held'));
}
