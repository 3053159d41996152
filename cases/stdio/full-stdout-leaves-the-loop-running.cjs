// claim: A write that the pipe cannot take returns false, lets timers run and holds the process; drain precedes its callback.
// rules: STDIO-3
// needs: buffer, child-process, fs, process, stdio, timer-objects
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

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

if (process.argv[2] !== 'child') {
  (async () => {
    const child = spawnChild('ignore', 'pipe');
    blockUntil('waited');
    let bytes = 0;
    child.stdout.on('data', (chunk) => {
      bytes += chunk.length;
    });
    await event(child, 'close');
    showNotes();
    console.log(bytes);
  })();
} else {
  (async () => {
    process.stdout.on('drain', () => note('drain'));
    note(`returned ${process.stdout.write(Buffer.alloc(4 << 20), () => note('written'))}`);
    await held();
    note('held');
    mark('waited');
  })();
}
