// claim: An abort in a listener gives close after abort() has returned, and no error.
// rules: WATCH-2
// needs: abort, fs, watch
// tier: stable

const fs = require('node:fs');

const stop = new AbortController();
const watcher = fs.watch('.', { signal: stop.signal }, () => {
  stop.abort();
  console.log('abort returned');
});
watcher.on('close', () => console.log('close'));
watcher.on('error', (error) => console.log('error', error.code ?? error.message));
fs.mkdirSync('new');
