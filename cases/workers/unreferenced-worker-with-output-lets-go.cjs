// claim: An unreferenced worker that has written to its stdout and stderr does not hold the parent.
// rules: WORKER-7
// needs: ports, process, workers
// tier: stable

const { Worker, isMainThread, parentPort } = require('node:worker_threads');

const say = (text) => () => console.log(text);

const tell = (text) => parentPort.postMessage(text);

if (isMainThread) {
  const worker = new Worker(__filename);
  worker.once('message', () => worker.unref());
  process.on('exit', say('released'));
} else {
  setInterval(() => {}, 1e6);
  process.stderr.write('\n', () => process.stdout.write('text\n', () => tell('written')));
}
