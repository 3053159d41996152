// claim: An aborted pipe cancels its source only after the write in progress.
// rules: WEB-5
// needs: abort, immediates, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

const stop = new AbortController();
const source = new ReadableStream({
  start: (queue) => queue.enqueue('chunk'),
  cancel: say('cancel'),
});
const write = async () => {
  await turn();
  stop.abort('reason');
  await turn();
  console.log('written');
};
settled('pipe', source.pipeTo(new WritableStream({ write }), { signal: stop.signal }));
