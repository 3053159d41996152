// claim: A listener of watchFile has the store in which the watcher was made.
// rules: CONTEXT-3
// needs: async-context, fs
// tier: stable

const fs = require('node:fs');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

storage.run('watched', fs.watchFile, 'missing', () => {
  console.log(storage.getStore());
  fs.unwatchFile('missing');
});
