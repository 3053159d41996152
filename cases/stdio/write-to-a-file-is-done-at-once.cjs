// claim: A write to a stdout that is a file is there when it returns, and calls back from a tick.
// rules: STDIO-5
// needs: buffer, child-process, fs, next-tick, process, stdio
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

if (process.argv[2] !== 'child') {
  spawnChild('ignore', fs.openSync('output', 'w')).on('exit', showNotes);
} else {
  process.stdout.write(Buffer.alloc(1 << 20), () => note('written'));
  process.nextTick(note, 'tick');
  note(`size ${fs.statSync('output').size}`);
}
