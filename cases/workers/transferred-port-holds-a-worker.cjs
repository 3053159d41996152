// claim: A listener on a transferred port keeps a worker alive, until the other end closes.
// rules: WORKER-3
// needs: ports, timer-objects, workers
// tier: stable

const { Worker, isMainThread, workerData } = require('node:worker_threads');

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

const say = (text) => () => console.log(text);

if (isMainThread) {
  const { port1, port2 } = new MessageChannel();
  port1.on('message', (text) => {
    console.log(text);
    port1.close();
  });
  new Worker(__filename, { workerData: port2, transferList: [port2] }).on('exit', say('exit'));
} else {
  workerData.on('message', () => {});
  held().then(() => workerData.postMessage('held'));
}
