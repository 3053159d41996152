// claim: process.exit in a timer abandons the other due timers and a running interval.
// rules: EXIT-3
// needs: process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  console.log('first');
  process.exit();
}, 1);
setTimeout(() => console.log('second'), 1);
setInterval(() => console.log('interval'), 2);
spin(4);
