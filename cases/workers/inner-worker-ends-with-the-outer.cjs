// claim: A worker waits for a worker of its own, and process.exit() in it stops that one too.
// rules: WORKER-7
// needs: ports, process, timer-objects, workers
// tier: stable

const { Worker, isMainThread, parentPort } = require('node:worker_threads');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

const tell = (text) => parentPort.postMessage(text);

if (isMainThread) {
  new Worker(__filename).on('message', console.log).on('exit', (code) => console.log('exit', code));
} else {
  (async () => {
    const inner = new Worker('setInterval(() => {}, 1e6)', { eval: true });
    await event(inner, 'online');
    await held();
    tell('held');
    process.exit(2);
  })();
}
