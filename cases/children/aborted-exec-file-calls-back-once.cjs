// claim: An aborted execFile calls back inside abort(), and not again when the child closes.
// rules: CHILD-2
// needs: abort, child-process
// tier: stable
const { execFile } = require('child_process');

const controller = new AbortController();
const child = execFile('cat', { signal: controller.signal }, (error) => console.log(error.name));
child.on('close', () => console.log('close'));
child.on('spawn', () => {
  controller.abort();
  console.log('abort returned');
});
