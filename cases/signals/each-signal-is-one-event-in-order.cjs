// claim: Signals are neither merged nor sorted: each is one event, in sending order, with a drain after it.
// rules: SIG-1, TICK-3
// needs: next-tick, immediates, process, signals
// tier: stable

for (const name of ['SIGHUP', 'SIGUSR2'])
  process.on(name, () => {
    console.log(name);
    process.nextTick(() => console.log('tick'));
  });
for (const name of ['SIGUSR2', 'SIGHUP', 'SIGUSR2', 'SIGUSR2']) process.kill(process.pid, name);
setImmediate(() => console.log('immediate'));
