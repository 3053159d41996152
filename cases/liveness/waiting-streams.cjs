// claim: A read or a pipe that waits for a stream does not keep the loop alive.
// rules: LIVE-4
// needs: node-streams, web-streams
// tier: stable
// Generated from cases/tables.
const stream = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  new ReadableStream().getReader().read();
  new ReadableStream().pipeTo(new WritableStream());
  stream.pipeline(new stream.PassThrough(), new stream.PassThrough(), () => {});
  await event(process, 'beforeExit');
  console.log('released');
})();
