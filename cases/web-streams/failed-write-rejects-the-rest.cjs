// claim: A write that fails rejects itself, the queued write, close and closed, in that order, and abort is not called.
// rules: WEB-4
// needs: web-streams
// tier: stable

const say = (text) => () => console.log(text);

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

const writer = new WritableStream({
  write: () => Promise.reject('reason'),
  close: say('sink close'),
  abort: say('sink abort'),
}).getWriter();
settled('closed', writer.closed);
settled('a', writer.write('a'));
settled('b', writer.write('b'));
settled('close', writer.close());
