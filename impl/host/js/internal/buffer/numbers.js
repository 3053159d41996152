// Buffer's readUInt32BE(), writeDoubleLE() and their kin.

const { outOfRange } = require('internal/errors');
const { ioError } = require('internal/io_errors');
const { validateNumber } = require('internal/validators');

function viewAt(buffer, offset, size) {
  validateNumber(offset, 'offset');
  if (!Number.isInteger(offset)) throw outOfRange('offset', 'an integer', offset);
  if (buffer.length < size) {
    throw ioError('ERR_BUFFER_OUT_OF_BOUNDS', 'Attempt to access memory', 'buffer');
  }
  const last = buffer.length - size;
  if (offset < 0 || offset > last) throw outOfRange('offset', `>= 0 and <= ${last}`, offset);
  return new DataView(buffer.buffer, buffer.byteOffset + offset, size);
}

function checkFits(value, type, bits) {
  if (type.startsWith('Float')) return;
  const signed = !type.includes('Uint');
  const [min, limit] = signed ? [-(2 ** (bits - 1)), 2 ** (bits - 1)] : [0, 2 ** bits];
  if (value < min || value >= limit)
    throw outOfRange('value', `>= ${min} and <= ${limit - 1}`, value);
}

// Buffer's names, and DataView's where they differ.
const types = { Float: 'Float32', Double: 'Float64' };
for (const name of ['Int8', 'Int16', 'Int32', 'BigInt64']) {
  types[name] = name;
  types[name.replace('Int', 'UInt')] = name.replace('Int', 'Uint');
  types[name.replace('Int', 'Uint')] = name.replace('Int', 'Uint');
}

const numberMethods = {};
for (const [name, type] of Object.entries(types)) {
  const bits = Number(/\d+/.exec(type)[0]);
  for (const order of bits === 8 ? [''] : ['LE', 'BE']) {
    numberMethods[`read${name}${order}`] = function (offset = 0) {
      return viewAt(this, offset, bits / 8)[`get${type}`](0, order === 'LE');
    };
    numberMethods[`write${name}${order}`] = function (value, offset = 0) {
      checkFits(value, type, bits);
      viewAt(this, offset, bits / 8)[`set${type}`](0, value, order === 'LE');
      return offset + bits / 8;
    };
  }
}

module.exports = { numberMethods };
