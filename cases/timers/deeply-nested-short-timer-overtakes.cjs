// claim: Ten timers deep, a 1 ms timer still overtakes a 4 ms timer; a browser would give both 4 ms.
// rules: TIMER-8
// needs: process, performance
// tier: stable

(function nest(depth) {
  if (depth < 10) {
    setTimeout(nest, 0, depth + 1);
    return;
  }
  const start = performance.now();
  setTimeout(() => console.log('4 ms'), 4);
  setTimeout(() => console.log('1 ms'), 1);
  if (performance.now() - start >= 2) process.exitCode = 75;
})(0);
