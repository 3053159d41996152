// claim: A worker's writes appear on the parent's stdout, and do not end it.
// rules: WORKER-6
// needs: ports, process, workers
// tier: stable

const { Worker, isMainThread } = require('node:worker_threads');

const say = (text) => () => console.log(text);

if (isMainThread) {
  new Worker(__filename);
  process.once('beforeExit', say('parent'));
} else {
  process.stdout.write('first\n');
  process.stdout.write('second\n', () => process.stdout.write('third\n'));
}
