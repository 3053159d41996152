// claim: cancel() fulfils a pending read at once, with a view or without, and is itself fulfilled after the source's cancel.
// rules: WEB-3
// needs: immediates, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  for (const mode of [undefined, 'byob']) {
    const reader = new ReadableStream({
      type: 'bytes',
      cancel: () => turn().then(say('cancelled')),
    }).getReader({ mode });
    reader.read(new Uint8Array(1)).then(({ done }) => console.log('read done', done));
    await settled('cancel', reader.cancel());
  }
})();
