// claim: Immediates made by immediates run after the whole batch, in order.
// rules: IMM-1
// needs: immediates
// tier: documented
// cites: node:timers#setimmediatecallback-args

for (const name of ['a', 'b'])
  setImmediate(() => {
    console.log(name);
    setImmediate(() => console.log(`child of ${name}`));
  });
