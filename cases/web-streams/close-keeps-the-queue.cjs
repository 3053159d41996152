// claim: A closed stream gives its queued chunk, and closed is fulfilled ahead of that last read.
// rules: WEB-3
// needs: immediates, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const reader = new ReadableStream({
    start(source) {
      source.enqueue('chunk');
      source.close();
    },
  }).getReader();
  reader.closed.then(say('closed'));
  await turn();
  console.log('reading');
  for (let count = 0; count < 2; count++)
    reader.read().then(({ value, done }) => console.log(value, done));
})();
