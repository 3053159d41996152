// claim: A piped stdout and a piped stderr emit drain each time that they fill.
// rules: STDIO-3
// needs: buffer, child-process, fs, process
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
    const child = spawnChild('ignore', 'pipe', 'pipe');
    child.stdout.resume();
    child.stderr.resume();
    await event(child, 'close');
    showNotes();
  })();
} else {
  (async () => {
    for (const name of ['stdout', 'stderr'])
      for (const round of [1, 2, 3]) {
        while (process[name].write(Buffer.alloc(4 << 20)));
        await event(process[name], 'drain');
        note(`${name} drain ${round}`);
      }
  })();
}
