// claim: A message listener that is added after unref() holds the loop, until the last one is removed.
// rules: WORKER-7
// needs: ports, process, timer-objects, workers
// tier: stable

const { Worker } = require('node:worker_threads');

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

const say = (text) => () => console.log(text);

(async () => {
  const worker = new Worker('setInterval(() => {}, 1e6)', { eval: true });
  const [first, second] = [() => {}, () => {}];
  worker.unref();
  worker.on('message', first).on('message', second).off('message', first);
  await held();
  console.log('held');
  worker.off('message', second);
  process.on('exit', say('released'));
})();
