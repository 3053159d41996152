// claim: A fork of a missing program gives error from a tick, and then close and disconnect, without exit.
// rules: FORK-3
// needs: child-process, fork, next-tick
// tier: stable

const childProcess = require('node:child_process');

const say = (text) => () => console.log(text);

const child = childProcess.fork(__filename, { execPath: './missing' });
for (const name of ['spawn', 'disconnect', 'exit', 'close'])
  child.on(name, () => console.log(name));
child.on('error', (error) => console.log('error', error.code ?? error.message));
process.nextTick(say('tick'));
