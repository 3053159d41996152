// claim: terminate() stops an endless loop, and neither a finally block nor an exit listener runs.
// rules: WORKER-5
// needs: fs, ports, process, workers
// tier: stable

const fs = require('node:fs');
const { Worker, isMainThread, parentPort } = require('node:worker_threads');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const tell = (text) => parentPort.postMessage(text);

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

if (isMainThread) {
  (async () => {
    const worker = new Worker(__filename);
    await event(worker, 'message');
    console.log('exit', await worker.terminate());
    showNotes();
  })();
} else {
  process.on('exit', () => note('exit listener'));
  note('started');
  try {
    tell('busy');
    for (;;);
  } finally {
    note('finally');
  }
}
