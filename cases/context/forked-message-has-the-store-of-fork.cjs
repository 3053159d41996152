// claim: A forked child's message and exit have the store of fork().
// rules: CONTEXT-3
// needs: async-context, child-process, fork, process
// tier: stable

const childProcess = require('node:child_process');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

if (process.argv[2] !== 'child') {
  const child = storage.run('forked', forkChild);
  child.on('message', () => {
    console.log('message', storage.getStore());
    child.disconnect();
  });
  child.on('exit', showStore('exit'));
} else {
  process.on('message', () => {}).send('text');
}
