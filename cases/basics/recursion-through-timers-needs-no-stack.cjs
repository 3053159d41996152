// claim: Each timer callback starts on an empty stack, however deep the call that made it.
// rules: TASK-1
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#event-loop-explained
// cites: ecma262#sec-jobs

function descend(depth, atBottom) {
  if (depth === 0) atBottom();
  else descend(depth - 1, atBottom);
}
function round(number) {
  if (number === 30) console.log('30 rounds of 500 frames');
  else descend(500, () => setTimeout(() => round(number + 1), 0));
}
round(0);
