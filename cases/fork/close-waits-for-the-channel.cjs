// claim: close waits for a channel that outlives the child.
// rules: FORK-3
// needs: child-process, fork, fs, timer-objects
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

const say = (text) => () => console.log(text);

const mark = (file) => fs.writeFileSync(file, '');

(async () => {
  const script = 'while [ ! -e exited ]; do sleep 0.01; done &';
  const child = childProcess.spawn('sh', ['-c', script], {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  child.on('close', say('close'));
  await event(child, 'exit');
  await held();
  console.log('held, connected', child.connected);
  mark('exited');
})();
