// claim: A read of Readable.toWeb is settled by the source's end, error or early close.
// rules: WEB-7
// needs: immediates, node-streams, web-streams
// tier: stable

const { Readable } = require('node:stream');

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  for (const finish of [
    (source) => source.push(null),
    (source) => source.destroy(new RangeError()),
    (source) => source.destroy(),
  ]) {
    const source = new Readable({ read() {} });
    const read = Readable.toWeb(source).getReader().read();
    setImmediate(finish, source);
    await settled('read', read);
  }
})();
