// claim: The parent does not read a pipe that it has given to another child, even when the writer exits.
// rules: CHILD-5
// needs: child-extras, child-process, fs, timer-objects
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

const mark = (file) => fs.writeFileSync(file, '');

const writer = childProcess.spawn('sh', ['-c', 'read line; echo text']);
const script = 'while [ ! -e exited ]; do sleep 0.01; done; cat';
const reader = childProcess.spawn('sh', ['-c', script], {
  stdio: [writer.stdout, 'pipe', 'ignore'],
});
reader.stdout.on('data', (chunk) => console.log(String(chunk).trim()));
writer.on('exit', () => held().then(() => mark('exited'))).stdin.end('\n');
