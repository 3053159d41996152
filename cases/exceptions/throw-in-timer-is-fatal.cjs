// claim: An uncaught error in a timer ends the process before its promises and the next timer.
// rules: EXIT-5
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  Promise.resolve().then(() => console.log('promise'));
  console.log('first');
  throw new Error('fatal');
}, 1);
setTimeout(() => console.log('second'), 1);
spin(3);
