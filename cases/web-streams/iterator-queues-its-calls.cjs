// claim: return() on an iterator waits for the next() calls before it, which are answered in order.
// rules: WEB-3
// needs: immediates, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  let source;
  const iterator = new ReadableStream({
    start(given) {
      source = given;
    },
    cancel: say('cancel'),
  }).values();
  iterator.next().then(({ value }) => console.log(value));
  iterator.next().then(({ value }) => console.log(value));
  iterator.return().then(say('returned'));
  for (const chunk of 'ab') {
    await turn();
    console.log('enqueue');
    source.enqueue(chunk);
  }
})();
