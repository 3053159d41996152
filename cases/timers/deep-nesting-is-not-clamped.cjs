// claim: Deeply nested zero-delay timers keep their 1 ms delay, where browsers raise it to 4.
// rules: TIMER-8
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

(function nest(depth) {
  if (depth < 8) {
    setTimeout(nest, 0, depth + 1);
    return;
  }
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => setImmediate(() => console.log('immediate of the second turn')));
  spin(2);
})(0);
