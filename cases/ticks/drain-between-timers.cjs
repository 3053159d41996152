// claim: Each timer of one list is followed by its own tick and then its promise.
// rules: TICK-4, VER-1
// needs: next-tick
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

for (const name of ['a', 'b', 'c'])
  setTimeout(() => {
    console.log(`timer ${name}`);
    Promise.resolve().then(() => console.log(`promise ${name}`));
    process.nextTick(() => console.log(`tick ${name}`));
  }, 2);
spin(4);
