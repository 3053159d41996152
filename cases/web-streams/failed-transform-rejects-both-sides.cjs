// claim: A transform that throws rejects the read and the write, and terminate() ends the read and fails the writer.
// rules: WEB-6
// needs: web-streams
// tier: stable

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  for (const transform of [
    () => {
      throw new RangeError();
    },
    (_, output) => output.terminate(),
  ]) {
    const { readable, writable } = new TransformStream({ transform });
    const writer = writable.getWriter();
    const read = readable.getReader().read();
    writer.write('chunk').catch(() => {});
    await settled('read', read);
    await settled('writer', writer.closed);
  }
})();
