// claim: terminate() returns first, exit is emitted next, and then the promise of each call gives the exit code.
// rules: WORKER-5
// needs: ports, timer-objects, workers
// tier: stable

const { Worker } = require('node:worker_threads');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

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
  await event(worker, 'online');
  await held();
  worker.on('exit', say('exit'));
  worker.terminate().then((code) => console.log('first promise', typeof code));
  worker.terminate().then((code) => console.log('second promise', typeof code));
  console.log('returned');
})();
