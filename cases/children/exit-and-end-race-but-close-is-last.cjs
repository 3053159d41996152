// claim: A child's exit and the end of its output come in either order, after spawn and before close.
// rules: CHILD-2, RACE-13
// needs: child-process
// tier: documented
// cites: node:child_process#event-spawn
// cites: node:child_process#event-close
// events: spawn | data | end | exit 3 | close 3
// before: spawn < data < end < close 3
// before: spawn < exit 3 < close 3
const { spawn } = require('child_process');

const child = spawn('sh', ['-c', 'printf x; exit 3']);
child.on('spawn', () => console.log('spawn'));
child.stdout.on('data', () => console.log('data')).on('end', () => console.log('end'));
for (const name of ['exit', 'close']) child.on(name, (code) => console.log(`${name} ${code}`));
