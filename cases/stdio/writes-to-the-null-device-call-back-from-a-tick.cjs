// claim: Writes to an ignored stdout call back from ticks, and end() on it finishes.
// rules: STDIO-5
// needs: child-process, fs, next-tick, process, stdio
// tier: quirk

const childProcess = require('node:child_process');
const fs = require('node:fs');

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

if (process.argv[2] !== 'child') {
  spawnChild('ignore', 'ignore').on('exit', showNotes);
} else {
  process.stdout.write('', () => note('written'));
  process.nextTick(note, 'tick');
  process.stdout.end(() => note('finished'));
  note('returned');
}
