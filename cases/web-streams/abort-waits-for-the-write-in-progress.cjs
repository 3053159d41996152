// claim: abort() signals at once, lets the current write finish, rejects the queued one and then calls the sink.
// rules: WEB-4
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
  const writer = new WritableStream({
    start: (sink) => sink.signal.addEventListener('abort', say('signal')),
    write: (chunk) => turn().then(say(`wrote ${chunk}`)),
    abort: say('sink abort'),
  }).getWriter();
  await turn();
  settled('a', writer.write('a'));
  settled('b', writer.write('b'));
  settled('closed', writer.closed);
  settled('abort', writer.abort('reason'));
  console.log('returned');
})();
