// claim: A chunk for a waiting pipe is written from a microtask, after enqueue has returned.
// rules: WEB-5
// needs: immediates, queue-microtask, web-streams
// tier: quirk

const say = (text) => () => console.log(text);

let source;
new ReadableStream(
  {
    start(given) {
      source = given;
    },
  },
  { highWaterMark: 0 },
).pipeTo(new WritableStream({ write: say('write') }));
setImmediate(() => {
  source.enqueue('chunk');
  console.log('enqueue returned');
  queueMicrotask(say('microtask'));
});
