// claim: Once a stream has started, read() calls pull and write() calls the sink before they return.
// rules: WEB-1
// needs: immediates, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const reader = new ReadableStream({ pull: say('pull') }, { highWaterMark: 0 }).getReader();
  const writer = new WritableStream({ write: say('write') }).getWriter();
  await turn();
  reader.read();
  console.log('read returned');
  writer.write('text');
  console.log('write returned');
})();
