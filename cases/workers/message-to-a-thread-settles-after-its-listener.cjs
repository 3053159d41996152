// claim: postMessageToThread is fulfilled after the listener has run, and its port holds neither thread.
// rules: WORKER-1
// needs: fs, ports, process, workers
// tier: quirk

const fs = require('node:fs');
const threads = require('node:worker_threads');
const { Worker, isMainThread, parentPort } = require('node:worker_threads');

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

if (isMainThread) {
  process.on('workerMessage', (text) => note(text));
  new Worker(__filename).on('exit', showNotes);
} else {
  (async () => {
    parentPort.ref();
    await threads.postMessageToThread(0, 'heard');
    note('fulfilled');
    parentPort.unref();
  })();
}
