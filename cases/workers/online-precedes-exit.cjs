// claim: The constructor returns first, the worker event is a tick, and then come online and exit.
// rules: WORKER-1
// needs: next-tick, ports, process, workers
// tier: stable

const { Worker } = require('node:worker_threads');

const say = (text) => () => console.log(text);

process.on('worker', say('worker event'));
const worker = new Worker('', { eval: true });
for (const name of ['online', 'exit']) worker.on(name, () => console.log(name));
process.nextTick(say('tick'));
console.log('returned');
