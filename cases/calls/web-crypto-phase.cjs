// claim: A computation of Web Crypto is settled from a microtask of poll.
// rules: ENGINE-1
// needs: crypto-extras, immediates, next-tick, web-crypto
// tier: stable
// Generated from cases/tables.

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

// Gives the order of an immediate queued beside the call, the answer, and what the answer queues.
function ask(call) {
  return new Promise((resolve) => {
    const order = [];
    const note = (name) => () => order.push(name) === 6 && resolve(order.join(', '));
    setImmediate(call, () => {
      note('answer')();
      setTimeout(note('timer'), 1);
      setImmediate(note('immediate'));
      Promise.resolve().then(note('promise'));
      process.nextTick(note('tick'));
      spin(3);
    });
    setImmediate(note('sibling'));
  });
}

const { subtle } = globalThis.crypto;
const data = new Uint8Array(16);
const cipher = { name: 'AES-CBC', iv: data };
const derivation = { name: 'PBKDF2', hash: 'SHA-256', salt: data, iterations: 1 };
let aes, hmac, password;

const calls = {
  digest: (done) => subtle.digest('SHA-256', data).then(done),
  'digest of nothing': (done) => subtle.digest('SHA-256', new Uint8Array(0)).then(done),
  sign: (done) => subtle.sign('HMAC', hmac, data).then(done),
  verify: (done) => subtle.verify('HMAC', hmac, data, data).then(done),
  encrypt: (done) => subtle.encrypt(cipher, aes, data).then(done),
  'decrypt that fails': (done) => subtle.decrypt(cipher, aes, data).catch(done),
  deriveBits: (done) => subtle.deriveBits(derivation, password, 64).then(done),
  generateKey: (done) =>
    subtle.generateKey({ name: 'ECDSA', namedCurve: 'P-256' }, false, ['sign']).then(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    aes = await subtle.importKey('raw', data, cipher, false, ['encrypt', 'decrypt']);
    hmac = await subtle.importKey('raw', data, { name: 'HMAC', hash: 'SHA-256' }, false, [
      'sign',
      'verify',
    ]);
    password = await subtle.importKey('raw', data, derivation, false, ['deriveBits']);
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
