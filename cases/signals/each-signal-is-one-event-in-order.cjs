// claim: Signals are neither merged nor sorted: each is one event, in sending order, with a drain after it.
// rules: SIG-1
// needs: next-tick, process, signals
// tier: stable

for (const name of ['SIGHUP', 'SIGUSR2'])
  process.on(name, () => {
    console.log(name);
    process.nextTick(() => console.log('tick'));
  });
for (const name of ['SIGUSR2', 'SIGHUP', 'SIGUSR2', 'SIGUSR2']) process.kill(process.pid, name);

// The timer holds the loop until this last signal has come.
const keeper = setTimeout(() => {}, 1e8);
process.on('SIGWINCH', () => clearTimeout(keeper));
process.kill(process.pid, 'SIGWINCH');
