// claim: A watcher whose signal was already aborted is closed from a tick, and reports no change.
// rules: WATCH-2
// needs: abort, fs, next-tick, watch
// tier: stable

const fs = require('node:fs');

const say = (text) => () => console.log(text);

fs.watch('.', { signal: AbortSignal.abort() }, say('change')).on('close', say('close'));
process.nextTick(say('tick'));
Promise.resolve().then(say('promise'));
fs.mkdirSync('new');
