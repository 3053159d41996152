// The web's conversions between text and bytes. TextDecoder reads UTF-8 only.

const { bytesOf, decode, encode } = require('internal/buffer/index');
const { unfinished } = require('internal/buffer/unfinished');
const { invalidArgType, missingArgs, nodeError, unsupported } = require('internal/errors');
const { defineTag } = require('internal/properties');
const { DOMException } = require('internal/web/dom_exception');
const { isAnyArrayBuffer } = require('util/types');

class TextEncoder {
  get encoding() {
    return 'utf-8';
  }

  encode(text = '') {
    return new Uint8Array(encode(`${text}`));
  }

  encodeInto(text, target) {
    const written = bytesOf(target, 'dest').write(text);
    return { read: decode(target.subarray(0, written)).length, written };
  }
}
defineTag(TextEncoder);

function inputBytes(input) {
  if (isAnyArrayBuffer(input)) return Buffer.from(input);
  if (ArrayBuffer.isView(input)) return bytesOf(input);
  throw invalidArgType('input', ['SharedArrayBuffer', 'ArrayBuffer', 'ArrayBufferView'], input);
}

class TextDecoder {
  #held = Buffer.alloc(0);
  #atStart = true;

  constructor(label = 'utf-8', options = undefined) {
    if (!/^\s*utf-?8\s*$/i.test(label)) throw unsupported(`The encoding ${label} of TextDecoder`);
    this.encoding = 'utf-8';
    this.fatal = Boolean(options?.fatal);
    this.ignoreBOM = Boolean(options?.ignoreBOM);
  }

  decode(input = new Uint8Array(), options = undefined) {
    const streams = Boolean(options?.stream);
    const bytes = Buffer.concat([this.#held, inputBytes(input)]);
    const whole = bytes.subarray(0, bytes.length - (streams ? unfinished.utf8(bytes) : 0));
    this.#held = bytes.subarray(whole.length);
    const text = decode(whole);
    const dropsMark = this.#atStart && !this.ignoreBOM && text.startsWith('\uFEFF');
    this.#atStart = !streams || (this.#atStart && text === '');
    if (this.fatal && !encode(text).equals(whole)) {
      const message = 'The encoded data was not valid for encoding utf-8';
      throw nodeError(TypeError, 'ERR_ENCODING_INVALID_ENCODED_DATA', message);
    }
    return dropsMark ? text.slice(1) : text;
  }
}
defineTag(TextDecoder);

const invalidCharacter = (message) => new DOMException(message, 'InvalidCharacterError');

function btoa(...args) {
  if (args.length === 0) throw missingArgs('input');
  const text = `${args[0]}`;
  if (/[\u0100-\uffff]/.test(text)) throw invalidCharacter('Invalid character');
  return decode(encode(text, 'latin1'), 'base64');
}

function atob(...args) {
  if (args.length === 0) throw missingArgs('input');
  const padded = `${args[0]}`.replace(/[\t\n\f\r ]/g, '');
  const digits = padded.length % 4 === 0 ? padded.replace(/==?$/, '') : padded;
  if (/[^A-Za-z0-9+/]/.test(digits)) throw invalidCharacter('Invalid character');
  if (digits.length % 4 === 1) {
    throw invalidCharacter('The string to be decoded is not correctly encoded.');
  }
  return decode(encode(digits, 'base64'), 'latin1');
}

module.exports = { TextDecoder, TextEncoder, atob, btoa };
