// claim: stdin that is unreferenced before it is read stays so when it is read, paused and resumed, and still gets its data.
// rules: STDIO-1
// needs: child-process, immediates, process
// tier: stable

const childProcess = require('node:child_process');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const turn = () => new Promise((resolve) => setImmediate(resolve));

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

if (process.argv[2] !== 'child') {
  (async () => {
    const child = spawnChild('pipe', 'inherit');
    child.stdin.write('text');
    await event(child, 'exit');
  })();
} else {
  (async () => {
    const { stdin } = process;
    stdin.unref();
    const keepAlive = setTimeout(() => {}, 1e6);
    console.log(String(await event(stdin, 'data')));
    clearTimeout(keepAlive);
    await event(process, 'beforeExit');
    console.log('released after data');
    stdin.pause();
    await turn();
    stdin.resume();
    await event(process, 'beforeExit');
    console.log('released after resume');
  })();
}
