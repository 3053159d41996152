// claim: Compiling is of the bytes at the call, and instantiating runs the start function before it is fulfilled but after it returns.
// rules: ENGINE-2
// needs: wasm
// tier: stable

// Its start function is its one import, m.f.
const program = () =>
  new Uint8Array([
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 2, 7, 1, 1, 109, 1, 102, 0, 0, 8, 1, 0,
  ]);

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  const bytes = program();
  const compiling = WebAssembly.compile(bytes);
  bytes.fill(0);
  await compiling;
  console.log('compiled');
  const instantiating = WebAssembly.instantiate(program(), {
    m: { f: () => console.log('start') },
  });
  console.log('returned');
  await instantiating;
  console.log('instantiated');
  clearTimeout(keepAlive);
})();
