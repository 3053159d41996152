// claim: execFile of a missing program calls back once, with its error event and not with its close.
// rules: CHILD-1
// needs: child-process
// tier: stable
const { execFile } = require('child_process');

const child = execFile('./missing', (error) => console.log(`callback ${error.code}`));
child.on('error', () => console.log('error'));
child.on('close', () => console.log('close'));
