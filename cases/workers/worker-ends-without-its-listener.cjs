// claim: A worker ends when its message listener is removed, its onmessage is cleared or parentPort is unreferenced.
// rules: WORKER-3
// needs: fs, ports, process, workers
// tier: stable

const fs = require('node:fs');
const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

if (isMainThread) {
  for (const way of ['off', 'onmessage', 'unref']) {
    const worker = new Worker(__filename, { workerData: way });
    worker.postMessage('stop');
    worker.on('exit', () => fs.appendFileSync('notes', 'exit\n'));
  }
  process.on('exit', showNotes);
} else {
  const remove = () => parentPort.off('message', remove);
  if (workerData === 'off') parentPort.on('message', remove);
  if (workerData === 'unref') parentPort.on('message', () => parentPort.unref());
  if (workerData === 'onmessage')
    parentPort.onmessage = () => {
      parentPort.onmessage = null;
    };
}
