// claim: A child that only sends, or whose one-time listener has run, is not held by its channel.
// rules: FORK-4
// needs: child-process, fork, process
// tier: stable

const childProcess = require('node:child_process');

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

if (process.argv[2] !== 'child') {
  forkChild()
    .on('message', (text) => console.log(text))
    .on('close', (code) => console.log('close', code))
    .send('text');
} else {
  process.once('message', (text) => process.send(text));
}
