// claim: Breaking out of a loop waits for the source's cancel, unless preventCancel is set.
// rules: WEB-3
// needs: immediates, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const source = new ReadableStream({
    pull: (queue) => queue.enqueue('chunk'),
    cancel: () => turn().then(say('cancelled')),
  });
  for (const preventCancel of [true, false]) {
    for await (const _ of source.values({ preventCancel })) break;
    console.log('left, locked', source.locked);
  }
})();
