// claim: close waits for a fourth pipe that outlives the child.
// rules: CHILD-5
// needs: child-extras, child-process, fs
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const say = (text) => () => console.log(text);

const mark = (file) => fs.writeFileSync(file, '');

const script = '(while [ ! -e exited ]; do sleep 0.01; done; echo late >&3) &';
const child = childProcess.spawn('sh', ['-c', script], {
  stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
});
child.stdio[3].on('data', say('data'));
for (const name of ['exit', 'close']) child.on(name, () => console.log(name));
child.on('exit', () => mark('exited'));
