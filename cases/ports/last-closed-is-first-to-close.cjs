// claim: Close events come in the reverse order of the close() calls.
// rules: CLOSE-1
// needs: ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const ports = [0, 1, 2].map(() => new MessageChannel().port1);
for (const n of [1, 0, 2]) {
  ports[n].on('close', () => {
    console.log(`close ${n}`);
  });
  ports[n].close();
}
