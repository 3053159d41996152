// claim: Messages keep their order around one that takes several reads, in both serializations.
// rules: FORK-1
// needs: child-process, fork, process
// tier: stable

const childProcess = require('node:child_process');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

if (process.argv[2] !== 'child') {
  (async () => {
    for (const serialization of ['json', 'advanced']) {
      const sizes = [];
      const child = forkChild({ serialization }).on('message', (text) => sizes.push(text.length));
      await event(child, 'close');
      console.log(serialization, sizes.join(' '));
    }
  })();
} else {
  for (const size of [1, 1 << 20, 2]) process.send('x'.repeat(size));
}
