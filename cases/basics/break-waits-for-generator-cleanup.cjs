// claim: Code after a for await loop that was left early waits for the generator's finally block.
// rules: TASK-2, TASK-3
// tier: documented
// cites: ecma262#sec-asynciteratorclose

async function* source() {
  try {
    yield 'value';
  } finally {
    await new Promise((resolve) => setTimeout(resolve, 1));
    console.log('cleaned up');
  }
}
(async () => {
  for await (const value of source()) {
    console.log(value);
    break;
  }
  console.log('after the loop');
})();
