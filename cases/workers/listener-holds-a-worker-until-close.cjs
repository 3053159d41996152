// claim: A message listener keeps a worker alive, and closing parentPort ends it.
// rules: WORKER-3
// needs: ports, timer-objects, workers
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
  new Worker(__filename)
    .on('message', function (text) {
      console.log(text);
      this.postMessage('stop');
    })
    .on('exit', (code) => console.log('exit', code));
} else {
  parentPort.on('message', () => parentPort.close());
  held().then(() => tell('held'));
}
