// claim: A read into a view stays pending after close() until the source responds with no bytes.
// rules: WEB-3
// needs: immediates, web-streams
// tier: stable

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  let source;
  const reader = new ReadableStream({
    type: 'bytes',
    start(given) {
      source = given;
    },
  }).getReader({ mode: 'byob' });
  reader.read(new Uint8Array(1)).then(({ done }) => console.log('done', done));
  await turn();
  source.close();
  await turn();
  console.log('responding');
  source.byobRequest.respond(0);
})();
