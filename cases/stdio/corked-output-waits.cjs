// claim: Writes to a corked stdout wait for uncork(), and then call back in order.
// rules: STDIO-5
// needs: child-process, fs, immediates, process
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const turn = () => new Promise((resolve) => setImmediate(resolve));

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

if (process.argv[2] !== 'child') {
  (async () => {
    const child = spawnChild('ignore', 'pipe');
    child.stdout.resume();
    await event(child, 'close');
    showNotes();
  })();
} else {
  (async () => {
    const { stdout } = process;
    stdout.cork();
    for (const text of ['a', '', 'b']) stdout.write(text, () => note(`written '${text}'`));
    await turn();
    stdout.uncork();
    note('uncorked');
  })();
}
