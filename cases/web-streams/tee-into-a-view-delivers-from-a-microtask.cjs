// claim: tee answers a read into a view a microtask after the source has responded.
// rules: WEB-6
// needs: immediates, web-streams
// tier: quirk

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  let source;
  const [first] = new ReadableStream({
    type: 'bytes',
    start(given) {
      source = given;
    },
  }).tee();
  first.getReader({ mode: 'byob' }).read(new Uint8Array(1)).then(say('read'));
  await turn();
  source.byobRequest.respond(1);
  Promise.resolve().then(say('microtask 1')).then(say('microtask 2'));
})();
