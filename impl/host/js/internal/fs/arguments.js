// The arguments that many fs calls share. Each function checks one and returns it ready for use.

const { asBuffer, decode } = require('internal/buffer/index');
const { invalidArgType, invalidArgValue, outOfRange } = require('internal/errors');
const {
  validateAbortSignal,
  validateInt32,
  validateInteger,
  validateUint32,
} = require('internal/validators');

const { constants } = binding('fs');

function pathOf(given, name = 'path') {
  let path = given;
  if (given?.protocol === 'file:' && given.href) path = require('url').fileURLToPath(given);
  else if (given instanceof Uint8Array) path = decode(given);
  if (typeof path !== 'string') throw invalidArgType(name, ['string', 'Buffer', 'URL'], given);
  if (path.includes('\0')) {
    throw invalidArgValue(name, given, 'must be a string, Uint8Array, or URL without null bytes');
  }
  return path;
}

function fdOf(fd) {
  validateInt32(fd, 'fd', 0);
  return fd;
}

function modeOf(given, fallback) {
  let mode = given ?? fallback;
  if (typeof mode === 'string') {
    if (!/^[0-7]+$/.test(mode)) {
      throw invalidArgValue('mode', mode, 'must be a 32-bit unsigned integer or an octal string');
    }
    mode = Number.parseInt(mode, 8);
  }
  validateUint32(mode, 'mode');
  return mode;
}

function flagsOf(flags) {
  if (typeof flags === 'number') return flags;
  const letters = flags ?? 'r';
  if (!/^(rs?|sr|wx?|xw|a[sx]?|[sx]a)\+?$/.test(letters)) throw invalidArgValue('flags', flags);
  const { O_APPEND, O_CREAT, O_EXCL, O_RDONLY, O_RDWR, O_SYNC, O_TRUNC, O_WRONLY } = constants;
  const bits = { w: O_CREAT | O_TRUNC, a: O_CREAT | O_APPEND, x: O_EXCL, s: O_SYNC };
  const access = letters.endsWith('+') ? O_RDWR : letters.includes('r') ? O_RDONLY : O_WRONLY;
  return [...letters].reduce((all, letter) => all | bits[letter], access);
}

// Options may be given as just their encoding.
function optionsOf(given) {
  const options = typeof given === 'string' ? { encoding: given } : (given ?? {});
  if (typeof options !== 'object') throw invalidArgType('options', ['string', 'Object'], given);
  const { encoding } = options;
  if (encoding && encoding !== 'buffer' && !Buffer.isEncoding(encoding)) {
    throw invalidArgValue('encoding', encoding, 'is invalid encoding');
  }
  validateAbortSignal(options.signal, 'options.signal');
  return options;
}

function secondsOf(time) {
  if (time instanceof Date) return time.getTime() / 1000;
  if (time !== null && Number.isFinite(Number(time))) return time < 0 ? Date.now() / 1000 : +time;
  throw invalidArgType('time', ['Date', 'Time in seconds'], time);
}

// The part of a buffer that a read or a write uses, and the position in the file, or -1.
function windowOf(buffer, ...rest) {
  if (!ArrayBuffer.isView(buffer)) {
    throw invalidArgType('buffer', ['Buffer', 'TypedArray', 'DataView'], buffer);
  }
  const named = rest[0] !== null && typeof rest[0] === 'object';
  const given = named ? [rest[0].offset, rest[0].length, rest[0].position] : rest;
  const offset = given[0] ?? 0;
  validateInteger(offset, 'offset', 0);
  const room = buffer.byteLength - offset;
  const length = given[1] ?? room;
  if (room < 0) throw outOfRange('offset', `<= ${buffer.byteLength}`, offset);
  if (length < 0) throw outOfRange('length', '>= 0', length);
  if (length > room) throw outOfRange('length', `<= ${room}`, length);
  return [asBuffer(buffer).subarray(offset, offset + length), Number(given[2] ?? -1)];
}

// The arguments of read(), which may leave the buffer out or hold it in the options.
function readArguments(first, ...rest) {
  if (ArrayBuffer.isView(first) || (first != null && typeof first !== 'object')) {
    return [first, ...rest];
  }
  return [first?.buffer ?? Buffer.alloc(16384), first];
}

module.exports = { fdOf, flagsOf, modeOf, optionsOf, pathOf, readArguments, secondsOf, windowOf };
