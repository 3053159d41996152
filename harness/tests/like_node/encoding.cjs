function show(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

const encoder = new TextEncoder();
for (const text of [undefined, 'aé€😀', '\ud800', 7]) show(() => encoder.encode(text));
for (let room = 0; room < 11; room++) show(() => encoder.encodeInto('aé€😀', new Uint8Array(room)));

const marked = encoder.encode('\ufeffé\ufeff😀');
for (const options of [undefined, { ignoreBOM: true }, { fatal: true }]) {
  const decoder = new TextDecoder('UTF8', options);
  const byByte = () =>
    [...marked].map((byte) => decoder.decode(Uint8Array.of(byte), { stream: true }));
  show(() => escape([...byByte(), decoder.decode()].join('|')));
  for (const input of [marked, marked.buffer, marked.subarray(0, -1), Uint8Array.of(97, 255)]) {
    show(() => escape(decoder.decode(input)));
  }
}

for (const text of ['', 'a', 'éÿ', '€', null]) show(() => btoa(text));
for (const text of ['YQ==', 'YQ', ' Y Q\n==', 'YQ=', 'Y', 'Y-__', '6f8=']) show(() => atob(text));
show(() => atob());
console.log(require('node:util').TextDecoder === TextDecoder, require('node:buffer').atob('YQ'));
