// claim: A computation of Web Crypto is settled even if the call is all that the loop has left.
// rules: LIVE-1
// needs: crypto-extras, process, web-crypto
// tier: stable
// Generated from cases/tables.

function ask(call) {
  return new Promise((resolve) => {
    process.once('beforeExit', () => call(() => resolve('answered')));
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
  for (const [name, call] of Object.entries(calls)) {
    aes = await subtle.importKey('raw', data, cipher, false, ['encrypt', 'decrypt']);
    hmac = await subtle.importKey('raw', data, { name: 'HMAC', hash: 'SHA-256' }, false, [
      'sign',
      'verify',
    ]);
    password = await subtle.importKey('raw', data, derivation, false, ['deriveBits']);
    console.log(`${name}: ${await ask(call)}`);
  }
})();
