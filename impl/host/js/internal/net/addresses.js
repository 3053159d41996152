// Ports, addresses and the argument lists that hold them.

const { describeValue, unsupported } = require('internal/errors');
const { ioError } = require('internal/io_errors');

const { ipVersion } = binding('system');

const isIP = (text) => ipVersion(`${text}`);

function portOf(port, name = 'Port', allowZero = true) {
  const isNumeric = typeof port === 'number' || (typeof port === 'string' && port.trim() !== '');
  const number = isNumeric ? Number(port) : -1;
  if (Number.isInteger(number) && number >= (allowZero ? 0 : 1) && number < 65536) return number;
  throw ioError('ERR_SOCKET_BAD_PORT', name, allowZero ? '>=' : '>', describeValue(port));
}

const isPath = (value) => typeof value === 'string' && !(Number(value) >= 0);

// (options), (path) or (port, host), and perhaps a callback, as [options, callback].
function endpointArguments(args) {
  const [first, second] = args;
  const callback = typeof args.at(-1) === 'function' ? args.at(-1) : null;
  if (first !== null && typeof first === 'object') return [first, callback];
  if (isPath(first)) return [{ path: first }, callback];
  const port = first === callback ? undefined : first;
  return [typeof second === 'string' ? { port, host: second } : { port }, callback];
}

// For the options that the adapter interface cannot carry.
function refuseOptions(options, api, names) {
  for (const name of names) {
    if (options[name] || (name === 'fd' && options.fd === 0)) {
      throw unsupported(`The ${name} option of ${api}`);
    }
  }
}

module.exports = { endpointArguments, isIP, isPath, portOf, refuseOptions };
