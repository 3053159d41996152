// claim: However deep the nesting, a 1 ms timer fires ahead of a 2 ms timer, and shares its list with 1 ms intervals.
// rules: TIMER-8
// tier: stable

(function nest(depth) {
  if (depth < 10) {
    setTimeout(nest, 1, depth + 1);
    return;
  }
  setTimeout(() => console.log('1 ms timer'), 1);
  const interval = setInterval(() => {
    console.log('1 ms interval');
    clearInterval(interval);
  }, 1);
  setTimeout(() => console.log('2 ms timer'), 2);
})(0);
