// claim: Of two ports that close in one turn, each is followed by its own tick.
// rules: CLOSE-1, TICK-3
// needs: next-tick, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

let closed = 0;
for (const { port1 } of [new MessageChannel(), new MessageChannel()]) {
  port1.on('close', () => {
    const n = ++closed;
    console.log(`close ${n}`);
    process.nextTick(() => console.log(`tick ${n}`));
  });
  port1.close();
}
