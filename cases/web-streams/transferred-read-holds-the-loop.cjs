// claim: A read of a transferred stream holds the loop until its chunk and its end have crossed.
// rules: WEB-7
// needs: timer-objects, web-streams
// tier: stable

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  let source;
  const original = new ReadableStream({
    start(given) {
      source = given;
    },
  });
  const reader = structuredClone(original, { transfer: [original] }).getReader();
  const read = reader.read();
  await held();
  source.enqueue('chunk');
  source.close();
  console.log((await read).value);
  console.log('done', (await reader.read()).done);
})();
