// claim: Messages that came before the first listener are emitted once, in order, from a tick after it is added.
// rules: FORK-1
// needs: child-process, fork, fs, immediates, next-tick, process, timer-objects
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

const say = (text) => () => console.log(text);

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

const mark = (file) => fs.writeFileSync(file, '');

async function marked(file) {
  while (!fs.existsSync(file)) await new Promise((resolve) => setTimeout(resolve, 2));
}

if (process.argv[2] !== 'child') {
  (async () => {
    const child = forkChild();
    await marked('sent');
    await held();
    setImmediate(() => {
      child.on('message', (text) => console.log(text));
      child.on('exit', say('exit'));
      process.nextTick(() => {
        console.log('tick');
        child.disconnect();
      });
      console.log('listening');
    });
  })();
} else {
  process.on('disconnect', () => {});
  process.send('first');
  process.send('second', () => mark('sent'));
}
