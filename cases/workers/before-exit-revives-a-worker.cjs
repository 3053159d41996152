// claim: A worker has its own beforeExit, which can revive it, and its own exit code.
// rules: WORKER-3
// needs: ports, process, workers
// tier: stable

const { Worker, isMainThread, parentPort } = require('node:worker_threads');

const tell = (text) => parentPort.postMessage(text);

if (isMainThread) {
  new Worker(__filename).on('message', console.log).on('exit', (code) => console.log('exit', code));
} else {
  process.once('beforeExit', () => setTimeout(tell, 1, 'timer'));
  process.on('beforeExit', () => tell('beforeExit'));
  process.on('exit', (code) => tell(`own exit ${code}`));
  process.exitCode = 3;
}
