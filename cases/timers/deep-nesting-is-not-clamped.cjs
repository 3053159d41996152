// claim: Deeply nested zero-delay timers keep their 1 ms delay, where browsers raise it to 4.
// rules: TIMER-8
// needs: timer-objects
// tier: stable

let isDeep = false;
const shallow = setTimeout(() => {
  if (isDeep) console.log('1 ms timer of the script, refreshed later');
}, 1);
(function nest(depth) {
  if (depth < 8) {
    setTimeout(nest, 0, depth + 1);
    return;
  }
  isDeep = true;
  setTimeout(() => console.log('deeply nested timer'), 0);
  shallow.refresh();
})(0);
