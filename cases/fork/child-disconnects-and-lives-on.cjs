// claim: When the child disconnects, the parent hears its messages, then disconnect, and exit and close only at its end.
// rules: FORK-3
// needs: child-process, fork, fs, process, timer-objects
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

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

const mark = (file) => fs.writeFileSync(file, '');

async function marked(file) {
  while (!fs.existsSync(file)) await new Promise((resolve) => setTimeout(resolve, 2));
}

if (process.argv[2] !== 'child') {
  const child = forkChild().on('message', (text) => console.log(text));
  for (const name of ['disconnect', 'exit', 'close']) child.on(name, () => console.log(name));
  child.on('disconnect', () => held().then(() => mark('heard')));
} else {
  process.send('message', () => process.disconnect());
  marked('heard');
}
