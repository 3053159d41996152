// claim: close() on a timer that has fired keeps a later refresh() from running it again.
// rules: TIMER-13
// needs: immediates, timer-objects, process
// tier: stable

let calls = 0;
const timer = setTimeout(() => {
  if (++calls === 1) setImmediate(() => timer.close().refresh());
}, 1);
process.on('exit', () => console.log(`calls: ${calls}`));
