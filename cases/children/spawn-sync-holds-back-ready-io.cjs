// claim: Messages and signals that arrive during spawnSync wait for the parent's next poll.
// rules: CHILD-3
// needs: immediates, process, ports, signals, child-process
// tier: stable
// events: spawnSync returned | message | signal | immediate
// before: spawnSync returned < message < immediate
// before: spawnSync returned < signal < immediate
const { spawnSync } = require('child_process');
const { MessageChannel } = require('worker_threads');

process.on('SIGUSR2', () => console.log('signal'));
const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
setImmediate(() => {
  port1.postMessage(0);
  // The child waits for input. While a spawn blocks signals, another thread would get this one.
  spawnSync('sh', ['-c', `read go; kill -USR2 ${process.pid}`], { input: '\n' });
  console.log('spawnSync returned');
  setImmediate(() => console.log('immediate'));
});
