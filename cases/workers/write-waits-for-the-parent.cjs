// claim: A worker's large write does not complete, and holds the worker, until the parent reads.
// rules: WORKER-6
// needs: buffer, ports, process, timer-objects, workers
// tier: stable

const { Worker, isMainThread, parentPort } = require('node:worker_threads');

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

const tell = (text) => parentPort.postMessage(text);

if (isMainThread) {
  const worker = new Worker(__filename, { stdout: true }).on('message', (text) => {
    console.log(text);
    worker.stdout.resume();
  });
} else {
  process.stdout.write(Buffer.alloc(1 << 20), () => tell('written'));
  held().then(() => tell('held'));
}
