// claim: A write to a child that has closed its stdin gives EPIPE to the callback and then as error.
// rules: NET-11
// needs: child-extras, child-process
// tier: stable

const childProcess = require('node:child_process');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

(async () => {
  const child = childProcess.spawn('sh', ['-c', 'exec 0<&-; echo closed; exec sleep 60']);
  await event(child.stdout, 'data');
  child.stdin.on('close', () => console.log('close'));
  child.stdin.on('error', (error) => console.log('error', error.code ?? error.message));
  child.stdin.on('close', () => child.kill()).write('text', outcome('write'));
})();
