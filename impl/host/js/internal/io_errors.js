// The coded errors of the I/O modules. Every function here returns the error; the caller throws.

const { nodeError } = require('internal/errors');

// `%` stands for the next argument.
const plainErrors = {
  ERR_HTTP_HEADERS_SENT: 'Cannot % headers after they are sent to the client',
  ERR_HTTP_REQUEST_TIMEOUT: 'Request timeout',
  ERR_METHOD_NOT_IMPLEMENTED: 'The % method is not implemented',
  ERR_MULTIPLE_CALLBACK: 'Callback called multiple times',
  ERR_SERVER_ALREADY_LISTEN: 'Listen method has been called more than once without closing.',
  ERR_SERVER_NOT_RUNNING: 'Server is not running.',
  ERR_SOCKET_ALREADY_BOUND: 'Socket is already bound',
  ERR_SOCKET_CLOSED: 'Socket is closed',
  ERR_SOCKET_CLOSED_BEFORE_CONNECTION: 'Socket closed before the connection was established',
  ERR_SOCKET_DGRAM_IS_CONNECTED: 'Already connected',
  ERR_SOCKET_DGRAM_NOT_CONNECTED: 'Not connected',
  ERR_SOCKET_DGRAM_NOT_RUNNING: 'Not running',
  ERR_STREAM_ALREADY_FINISHED: 'Cannot call % after a stream was finished',
  ERR_STREAM_CANNOT_PIPE: 'Cannot pipe, not readable',
  ERR_STREAM_DESTROYED: 'Cannot call % after a stream was destroyed',
  ERR_STREAM_PREMATURE_CLOSE: 'Premature close',
  ERR_STREAM_PUSH_AFTER_EOF: 'stream.push() after EOF',
  ERR_STREAM_UNABLE_TO_PIPE: 'Cannot pipe to a closed or destroyed stream',
  ERR_STREAM_UNSHIFT_AFTER_END_EVENT: 'stream.unshift() after end event',
  ERR_STREAM_WRITE_AFTER_END: 'write after end',
};

const typeErrors = {
  ERR_CRYPTO_INVALID_DIGEST: 'Invalid digest: %',
  ERR_HTTP_INVALID_HEADER_VALUE: 'Invalid value "%" for header "%"',
  ERR_INVALID_CHAR: 'Invalid character in %',
  ERR_INVALID_HTTP_TOKEN: '% must be a valid HTTP token ["%"]',
  ERR_INVALID_PROTOCOL: 'Protocol "%" not supported. Expected "http:"',
  ERR_INVALID_RETURN_VALUE: 'Expected an async iterable to be returned from the "%" function',
  ERR_INVALID_URL: 'Invalid URL',
  ERR_MISSING_ARGS: '% must be specified',
  ERR_SOCKET_BAD_TYPE: 'Bad socket type specified. Valid types are: udp4, udp6',
  ERR_STREAM_NULL_VALUES: 'May not write null values to stream',
  ERR_UNESCAPED_CHARACTERS: 'Request path contains unescaped characters',
  ERR_UNKNOWN_ENCODING: 'Unknown encoding: %',
  ERR_UNKNOWN_SIGNAL: 'Unknown signal: %',
};

const rangeErrors = {
  ERR_BUFFER_OUT_OF_BOUNDS: '% outside % bounds',
  ERR_BUFFER_TOO_LARGE: 'Cannot create a Buffer larger than % bytes',
  ERR_CHILD_PROCESS_STDIO_MAXBUFFER: '% maxBuffer length exceeded',
  ERR_FS_FILE_TOO_LARGE: 'File size (%) is greater than 2 GiB',
  ERR_HTTP_INVALID_STATUS_CODE: 'Invalid status code: %',
  ERR_SOCKET_BAD_PORT: '% should be % 0 and < 65536. Received %.',
};

function ioError(code, ...details) {
  const Type = code in plainErrors ? Error : code in typeErrors ? TypeError : RangeError;
  const template = plainErrors[code] ?? typeErrors[code] ?? rangeErrors[code];
  return nodeError(
    Type,
    code,
    template.replace(/%/g, () => String(details.shift())),
  );
}

const errorWith = (message, properties) => Object.assign(new Error(message), properties);

// For a clean-up that failed after something else had.
function combineErrors(later, earlier) {
  if (!later || !earlier || later === earlier) return later || earlier;
  return Object.assign(new AggregateError([earlier, later], earlier.message), {
    code: earlier.code,
  });
}

module.exports = { combineErrors, errorWith, ioError };
