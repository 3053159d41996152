// The calls of `crypto` that scripts use to keep the pool busy.

const { bytesOf } = require('internal/buffer/index');
const { invalidArgType, nodeError } = require('internal/errors');
const { ioError } = require('internal/io_errors');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');
const {
  validateFunction,
  validateInt32,
  validateNumber,
  validateString,
} = require('internal/validators');

const native = binding('crypto');

function secretOf(value, name) {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (typeof value === 'string' || ArrayBuffer.isView(value)) return bytesOf(value);
  throw invalidArgType(name, ['string', 'ArrayBuffer', 'Buffer', 'TypedArray', 'DataView'], value);
}

// `job(onDone)` fills `output`. Without a callback it does so at once.
function run(job, output, callback) {
  const failure = () => nodeError(Error, 'ERR_CRYPTO_OPERATION_FAILED', 'Deriving bits failed');
  if (callback) return job((done) => (done === 1 ? callback(null, output) : callback(failure())));
  if (job() !== 1) throw failure();
  return output;
}

function pbkdf2Job(password, salt, iterations, length, digest) {
  validateString(digest, 'digest');
  const inputs = [secretOf(password, 'password'), secretOf(salt, 'salt')];
  validateInt32(iterations, 'iterations', 1);
  validateInt32(length, 'keylen', 0);
  if (!native.hasDigest(digest)) throw ioError('ERR_CRYPTO_INVALID_DIGEST', digest);
  const key = Buffer.alloc(length);
  return [(onDone) => native.pbkdf2(...inputs, iterations, digest, key, onDone), key];
}

function pbkdf2(password, salt, iterations, length, digest, callback) {
  const job = pbkdf2Job(
    password,
    salt,
    iterations,
    length,
    typeof digest === 'function' ? undefined : digest,
  );
  validateFunction(callback, 'callback');
  run(...job, callback);
}

function randomBytes(size, callback) {
  validateNumber(size, 'size', 0, 2 ** 31 - 1);
  if (callback !== undefined) validateFunction(callback, 'callback');
  const bytes = Buffer.alloc(size);
  // Node calls back before it returns when there is nothing to do.
  if (callback && bytes.length === 0) return void callback(null, bytes);
  return run((onDone) => native.randomFill(bytes, onDone), bytes, callback);
}

module.exports = { pbkdf2, pbkdf2Sync: (...args) => run(...pbkdf2Job(...args)), randomBytes };
declareUnsupported(
  module.exports,
  'crypto',
  `Certificate Cipheriv Decipheriv DiffieHellman DiffieHellmanGroup ECDH Hash Hmac KeyObject Sign
   Verify X509Certificate argon2 argon2Sync checkPrime checkPrimeSync createCipheriv
   createDecipheriv createDiffieHellman createDiffieHellmanGroup createECDH createHash createHmac
   createPrivateKey createPublicKey createSecretKey createSign createVerify decapsulate
   diffieHellman encapsulate generateKey generateKeyPair generateKeyPairSync generateKeySync
   generatePrime generatePrimeSync getCipherInfo getCiphers getCurves getDiffieHellman getFips
   getHashes getRandomValues hash hkdf hkdfSync privateDecrypt privateEncrypt prng
   pseudoRandomBytes publicDecrypt publicEncrypt randomFill randomFillSync randomInt randomUUID
   randomUUIDv7 rng scrypt scryptSync secureHeapUsed setEngine setFips sign timingSafeEqual
   verify`,
);
declareUnsupportedValues(module.exports, 'crypto', 'constants fips subtle webcrypto');
