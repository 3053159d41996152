// claim: ReadableStream.from takes a value only for a read, and cancelling it closes the generator.
// rules: WEB-2
// needs: immediates, web-streams
// tier: stable

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  function* values() {
    try {
      for (;;) yield console.log('yield');
    } finally {
      console.log('finally');
    }
  }
  const reader = ReadableStream.from(values()).getReader();
  await turn();
  console.log('reading');
  await reader.read();
  await turn();
  await reader.cancel();
  console.log('cancelled');
})();
