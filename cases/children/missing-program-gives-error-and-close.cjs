// claim: A missing program gives error on a tick and later close, and neither spawn nor exit.
// rules: CHILD-1
// needs: child-process
// tier: stable
// events: spawn returned | ENOENT | promise | close
// before: spawn returned < ENOENT < promise
// before: ENOENT < close
const { spawn } = require('child_process');

Promise.resolve().then(() => console.log('promise'));
const child = spawn('./missing');
for (const name of ['spawn', 'exit', 'close']) child.on(name, () => console.log(name));
child.on('error', (error) => console.log(error.code));
console.log('spawn returned');
