// claim: Writable.fromWeb and Duplex.fromWeb call back after the sink's write and close, and close after its abort.
// rules: WEB-7
// needs: immediates, node-streams, web-streams
// tier: stable

const { Duplex, Writable } = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const slowly = (name) => () => turn().then(say(name));
  const sink = () =>
    new WritableStream({
      write: slowly('sink write'),
      close: slowly('sink close'),
      abort: slowly('sink abort'),
    });
  for (const adapt of [
    () => Writable.fromWeb(sink()),
    () => Duplex.fromWeb({ readable: new ReadableStream(), writable: sink() }),
  ]) {
    const ended = adapt();
    ended.write('text', say('written'));
    await event(ended.end(), 'finish');
    console.log('finish');
    await event(adapt().destroy(new Error()), 'error');
    console.log('error');
  }
})();
