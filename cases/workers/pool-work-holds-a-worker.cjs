// claim: File work keeps a worker alive, and an unreferenced timer does not.
// rules: WORKER-3
// needs: fs, ports, timer-objects, workers
// tier: stable

const fs = require('node:fs');
const { Worker, isMainThread, parentPort } = require('node:worker_threads');

const say = (text) => () => console.log(text);

const tell = (text) => parentPort.postMessage(text);

if (isMainThread) {
  new Worker(__filename).on('message', console.log).on('exit', say('exit'));
} else {
  setTimeout(tell, 60000, 'timer').unref();
  fs.readFile(__filename, () => tell('read'));
}
