// claim: process.exit() in a worker runs its exit listener and nothing else, and the parent goes on.
// rules: WORKER-4
// needs: fs, immediates, next-tick, ports, process, workers
// tier: stable

const fs = require('node:fs');
const { Worker, isMainThread } = require('node:worker_threads');

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

if (isMainThread) {
  new Worker(__filename).on('exit', (code) => {
    showNotes();
    setImmediate(console.log, 'exit', code);
  });
} else {
  process.on('exit', (code) => note(`own exit ${code}`));
  process.on('beforeExit', () => note('beforeExit'));
  process.nextTick(note, 'tick');
  setInterval(note, 1, 'timer');
  process.exit(4);
  note('went on');
}
