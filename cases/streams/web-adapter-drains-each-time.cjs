// claim: A duplex stream over a web stream emits drain each time that it fills, and calls back its writes and its end later, once each and in order.
// rules: STREAM-3
// needs: buffer, node-streams, web-streams
// tier: stable
// Generated from cases/tables.
const stream = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  const source = stream.Duplex.fromWeb(new TransformStream());
  const handle = source.resume();
  const answered = [];
  function send(method, name, chunk) {
    let hasReturned = false;
    const result = handle[method](chunk, () => answered.push(hasReturned ? name : 'too early'));
    hasReturned = true;
    return result;
  }
  for (const round of [1, 2, 3]) {
    send('write', 'small', 'text');
    handle.cork();
    const hasRoom = send('write', 'large', Buffer.alloc(1 << 17));
    const drained = event(handle, 'drain');
    handle.uncork();
    await drained;
    console.log('drain', round, hasRoom);
  }
  send('end', 'end', 'text');
  while (answered.length < 7) await new Promise((resolve) => setTimeout(resolve, 1));
  console.log(answered.join(', '));
  clearTimeout(keepAlive);
})();
