// claim: A timer that refreshed itself before it threw is still active when the listener runs.
// rules: API-8
// needs: timer-objects, process
// tier: stable
// shape: yes

const timer = setTimeout(() => {
  timer.refresh();
  throw new Error('from timer');
}, 1);
process.on('uncaughtException', () => {
  console.log(`finished in the listener: ${timer._destroyed}`);
  clearTimeout(timer);
  console.log(`finished once cleared: ${timer._destroyed}`);
});
