// claim: A compilation that the script starts is delivered before the process exits, with nothing else to hold the loop.
// rules: ENGINE-2
// needs: process, wasm
// tier: stable

const say = (text) => () => console.log(text);

const empty = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
WebAssembly.compile(empty)
  .then((compiled) => WebAssembly.instantiate(compiled))
  .then(say('instantiated'));
process.on('exit', say('exit'));
