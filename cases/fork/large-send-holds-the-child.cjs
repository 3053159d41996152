// claim: A send that the channel cannot take returns false, and holds the child until it calls back.
// rules: FORK-2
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

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

if (process.argv[2] !== 'child') {
  const child = forkChild().on('message', (text) => console.log('received', text.length));
  child.on('close', showNotes);
  blockUntil('waited');
} else {
  (async () => {
    note(`returned ${process.send('x'.repeat(4 << 20), () => note('written'))}`);
    await held();
    note('held');
    mark('waited');
  })();
}
