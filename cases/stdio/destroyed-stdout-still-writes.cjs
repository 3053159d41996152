// claim: Destroying stdout gives close from a tick, on a pipe or a file, and it can be written again.
// rules: STDIO-4
// needs: child-process, fs, immediates, next-tick, process, stdio
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

if (process.argv[2] !== 'child') {
  (async () => {
    for (const output of ['pipe', fs.openSync('output', 'w')])
      await event(spawnChild('ignore', output), 'exit');
    showNotes();
  })();
} else {
  process.stdout.on('close', () => note('close')).destroy();
  note('returned');
  process.nextTick(note, 'tick');
  setImmediate(() =>
    process.stdout.write('text', (error) => note(`write failed ${Boolean(error)}`)),
  );
}
