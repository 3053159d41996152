// claim: A timer that refreshes itself and then throws fires again.
// rules: TIMER-13, TIMER-17
// needs: timer-objects, process
// tier: stable

let attempt = 0;
process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
const timer = setTimeout(() => {
  if (++attempt < 3) timer.refresh();
  throw new Error(`attempt ${attempt}`);
}, 1);
