// claim: The source of tee is cancelled, and the first cancel() fulfilled, only when the second branch is cancelled too.
// rules: WEB-6
// needs: immediates, web-streams
// tier: stable

const turn = () => new Promise((resolve) => setImmediate(resolve));

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  for (const type of [undefined, 'bytes']) {
    const [first, second] = new ReadableStream({
      type,
      cancel: (reasons) => console.log('cancel', reasons.join(' ')),
    }).tee();
    settled('first', first.cancel('a'));
    await turn();
    console.log('cancelling the second');
    await settled('second', second.cancel('b'));
  }
})();
