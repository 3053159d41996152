// claim: A worker that reads its stdin lives until the parent ends that.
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

const tell = (text) => parentPort.postMessage(text);

if (isMainThread) {
  const worker = new Worker(__filename, { stdin: true }).on('exit', say('exit'));
  worker.on('message', console.log).once('message', () => worker.stdin.end('text'));
} else {
  process.stdin.on('data', (chunk) => tell(`data ${chunk}`)).on('end', () => tell('end'));
  held().then(() => tell('held'));
}
