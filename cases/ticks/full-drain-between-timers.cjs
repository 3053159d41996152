// claim: The drain between two timers goes back to the ticks that its microtasks queue.
// rules: TICK-4
// needs: next-tick
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(
  () =>
    Promise.resolve().then(() =>
      process.nextTick(() => {
        console.log('tick from promise');
        Promise.resolve().then(() => console.log('promise from that tick'));
      }),
    ),
  1,
);
setTimeout(() => console.log('second timer'), 1);
spin(3);
