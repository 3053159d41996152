// claim: stdin goes on holding the loop after its only data listener has run or was removed.
// rules: STDIO-1
// needs: child-process, fs, process, timer-objects
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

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
    child.stdin.write('text');
    await marked('held');
    child.stdin.end();
  })();
} else {
  (async () => {
    await event(process.stdin, 'data');
    await held();
    console.log('held');
    mark('held');
  })();
}
