// claim: clearImmediate does not cancel a timer or harm the queue.
// rules: API-3
// needs: immediates
// tier: quirk

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const timer = setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
clearImmediate(timer);
spin(3);
