// claim: The branches of tee get the last chunk, and close only in a tick after their source.
// rules: WEB-6
// needs: immediates, next-tick, queue-microtask, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  let source;
  const [first] = new ReadableStream({
    start(given) {
      source = given;
    },
  }).tee();
  const reader = first.getReader();
  reader.read().then(({ done }) => console.log('done', done));
  await turn();
  source.close();
  Promise.resolve()
    .then(() => {})
    .then(() => {})
    .then(say('microtask 3'));
  process.nextTick(() => queueMicrotask(say('after the tick')));
})();
