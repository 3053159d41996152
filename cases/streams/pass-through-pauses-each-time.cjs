// claim: A PassThrough gives no data during any of several pauses, loses none, and ends only when it is read.
// rules: STREAM-2
// needs: node-streams, timer-objects
// tier: stable
// Generated from cases/tables.
const stream = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  const source = new stream.PassThrough();
  const handle = source.resume();
  let text = '';
  handle.on('data', (chunk) => {
    text += chunk;
  });
  handle.on('end', () => console.log('end after', text));
  for (const letter of 'abc') {
    handle.pause();
    source[letter === 'c' ? 'end' : 'write'](letter);
    while (handle.readableLength === 0) await new Promise((resolve) => setTimeout(resolve, 1));
    await held();
    console.log(`paused with '${text}'`);
    await event(handle.resume(), letter === 'c' ? 'end' : 'data');
  }
  clearTimeout(keepAlive);
})();
