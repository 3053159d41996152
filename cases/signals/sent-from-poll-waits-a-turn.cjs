// claim: A signal sent from a pool callback has missed this poll, and is heard after immediates and timers.
// rules: POLL-3
// needs: immediates, process, fs, signals
// tier: stable
const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

process.on('SIGUSR2', () => console.log('signal'));
fs.stat('.', () => {
  process.kill(process.pid, 'SIGUSR2');
  setImmediate(() => console.log('immediate'));
  setTimeout(() => {
    console.log('timer');
    setImmediate(() => console.log('next immediate'));
  }, 1);
  spin(5);
});
