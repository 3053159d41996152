// claim: An overdue timeout signal does not fire when nothing keeps the loop alive.
// rules: TIMER-16
// needs: abort
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const signal = AbortSignal.timeout(1);
signal.addEventListener('abort', () => console.log('abort'));
spin(3);
console.log(`aborted: ${signal.aborted}`);
