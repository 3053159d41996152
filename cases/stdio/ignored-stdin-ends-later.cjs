// claim: An ignored stdin emits end after the drain, and holds the loop until then.
// rules: STDIO-2
// needs: child-process, next-tick, process, queue-microtask, stdio
// tier: stable

const childProcess = require('node:child_process');

const say = (text) => () => console.log(text);

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

if (process.argv[2] !== 'child') {
  spawnChild('ignore', 'inherit');
} else {
  process.stdin.resume().on('end', say('end'));
  process.nextTick(() => queueMicrotask(say('microtask')));
}
