// claim: A throw in a worker runs its exit listener but not its queues, and gives error and then exit with 1.
// rules: WORKER-4
// needs: fs, immediates, ports, process, workers
// tier: stable

const fs = require('node:fs');
const { Worker, isMainThread } = require('node:worker_threads');

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('error', (error) => console.log('error', error.message));
  worker.on('exit', (code) => {
    console.log('exit', code);
    showNotes();
  });
} else {
  process.on('exit', (code) => note(`own exit ${code}`));
  setImmediate(() => {
    setTimeout(note, 1, 'timer');
    throw new Error('thrown');
  });
}
