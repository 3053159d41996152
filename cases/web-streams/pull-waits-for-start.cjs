// claim: pull and write wait for the promise of start.
// rules: WEB-1
// needs: immediates, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const start = () => turn().then(say('started'));
  await new ReadableStream({
    start,
    pull(source) {
      console.log('pull');
      source.close();
    },
  })
    .getReader()
    .read();
  await new WritableStream({ start, write: say('write') }).getWriter().write('text');
})();
