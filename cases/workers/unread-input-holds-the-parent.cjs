// claim: A write to a worker's stdin calls back only when the worker reads, and holds the parent until then.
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

const say = (text) => () => console.log(text);

if (isMainThread) {
  (async () => {
    const worker = new Worker(__filename, { stdin: true });
    worker.unref();
    worker.stdin.write(Buffer.alloc(1 << 20), say('written'));
    await held();
    console.log('held');
    worker.postMessage('read');
  })();
} else {
  parentPort.once('message', () => process.stdin.resume());
}
