// claim: An unreferenced timer that falls due in the last immediate still fires, since timers end a turn.
// rules: TIMER-16, LOOP-1, VER-2
// needs: immediates, timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => {
  setTimeout(() => console.log('unreferenced timer'), 1).unref();
  spin(3);
  console.log('immediate');
});
