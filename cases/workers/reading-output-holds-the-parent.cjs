// claim: Reading the stdout of an unreferenced worker keeps the parent alive until that ends.
// rules: WORKER-6
// needs: ports, process, timer-objects, workers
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
    const worker = new Worker(__filename, { stdout: true });
    worker.unref();
    worker.stdout.resume().on('end', say('end'));
    await held();
    console.log('held');
    worker.postMessage('stop');
  })();
} else {
  parentPort.once('message', () => process.stdout.end());
}
