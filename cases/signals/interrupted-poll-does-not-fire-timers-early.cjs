// claim: A signal from another process interrupts a waiting poll, and a far timer stays unfired.
// rules: SIG-1, LOOP-9
// needs: immediates, process, signals, child-process
// tier: documented
// cites: node:process#signal-events
// cites: node-learn:event-loop-timers-and-nexttick#timers
const { spawn } = require('child_process');

const timer = setTimeout(() => console.log('far timer'), 1e8);
process.on('SIGTERM', () => {
  console.log('signal');
  setImmediate(() => clearTimeout(timer));
});
spawn('sh', ['-c', `sleep 0.01; kill -TERM ${process.pid}`], { stdio: 'ignore' });
