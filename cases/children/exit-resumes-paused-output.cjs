// claim: A child's paused output is resumed by a tick of its exit.
// rules: CHILD-2
// needs: child-process
// tier: stable
const { spawn } = require('child_process');

const child = spawn('echo', ['output']);
child.stdout.on('data', (bytes) => console.log(`data ${bytes}`.trim())).pause();
child.on('exit', () => console.log('exit'));
child.on('close', () => console.log('close'));
