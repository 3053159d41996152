// claim: terminate() ends a worker with a server, a timer and file work in flight, and reports no error.
// rules: WORKER-5
// needs: fs, net, ports, workers
// tier: stable

const fs = require('node:fs');
const net = require('node:net');
const { Worker, isMainThread, parentPort } = require('node:worker_threads');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const say = (text) => () => console.log(text);

const tell = (text) => parentPort.postMessage(text);

if (isMainThread) {
  (async () => {
    const worker = new Worker(__filename).on('error', say('error'));
    await event(worker, 'message');
    console.log('exit', await worker.terminate());
  })();
} else {
  const read = () => fs.promises.readFile(__filename).then(read);
  read();
  setInterval(() => {}, 1);
  net.createServer().listen(0, '127.0.0.1', () => tell('busy'));
}
