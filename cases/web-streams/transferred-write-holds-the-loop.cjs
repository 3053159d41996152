// claim: Writes to a transferred stream hold the loop until they and the close have crossed.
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

const say = (text) => () => console.log(text);

(async () => {
  const original = new WritableStream({
    write: (chunk) => console.log(chunk),
    close: say('close'),
  });
  const writer = structuredClone(original, { transfer: [original] }).getWriter();
  await writer.write('a');
  await writer.write('b');
  await held();
  console.log('held');
  await writer.close();
})();
