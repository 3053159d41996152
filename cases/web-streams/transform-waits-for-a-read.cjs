// claim: A TransformStream transforms each chunk only when it is read, and flushes before its output ends.
// rules: WEB-6
// needs: immediates, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const { readable, writable } = new TransformStream({
    transform(chunk, output) {
      console.log('transform', chunk);
      output.enqueue(chunk);
    },
    flush: () => turn().then(say('flushed')),
  });
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  writer.write('a');
  writer.write('b');
  writer.close();
  for (let count = 0; count < 3; count++) {
    await turn();
    console.log('reading');
    console.log((await reader.read()).value);
  }
})();
