// The words of HTTP: methods, statuses, headers, and the names that Node gives to parse errors.

const { invalidArgValue } = require('internal/errors');
const { errorWith, ioError } = require('internal/io_errors');

const METHODS = `ACL BIND CHECKOUT CONNECT COPY DELETE GET HEAD LINK LOCK M-SEARCH MERGE MKACTIVITY
  MKCALENDAR MKCOL MOVE NOTIFY OPTIONS PATCH POST PROPFIND PROPPATCH PURGE PUT QUERY REBIND REPORT
  SEARCH SOURCE SUBSCRIBE TRACE UNBIND UNLINK UNLOCK UNSUBSCRIBE`.split(/\s+/);

const STATUS_CODES = {};
for (let code = 100; code < 512; code++) {
  const text = binding('http').statusText(code);
  if (text) STATUS_CODES[code] = text;
}
Object.assign(STATUS_CODES, { 418: "I'm a Teapot", 509: 'Bandwidth Limit Exceeded' });

const maxHeaderSize = 16384;

const parseFailures = {
  chunk: ['HPE_INVALID_CHUNK_SIZE', 'Invalid character in chunk size'],
  end: ['HPE_INVALID_EOF_STATE', 'Invalid EOF state'],
  field: ['HPE_INVALID_HEADER_TOKEN', 'Invalid header token'],
  header: ['HPE_HEADER_OVERFLOW', 'Header overflow'],
  length: ['HPE_INVALID_CONTENT_LENGTH', 'Invalid character in Content-Length'],
  listener: ['HPE_JS_EXCEPTION', 'JS Exception'],
  method: ['HPE_INVALID_METHOD', 'Invalid method encountered'],
  protocol: ['HPE_INVALID_CONSTANT', 'Expected HTTP/, RTSP/ or ICE/'],
  status: ['HPE_INVALID_STATUS', 'Invalid status code'],
  version: ['HPE_INVALID_VERSION', 'Invalid HTTP version'],
};

function parseError(cause) {
  const [code, reason] = parseFailures[cause];
  return errorWith(`Parse Error: ${reason}`, { code, reason });
}

// The parser's next event. A first line that has begun wrongly fails before it is whole.
function nextEvent(parser, isRequest) {
  const event = parser.next();
  const opening = event ? '' : parser.opening();
  if (opening === '') return event;
  const starts = isRequest ? METHODS.map((method) => `${method} `) : ['HTTP/'];
  if (starts.some((start) => start.startsWith(opening.slice(0, start.length)))) return undefined;
  return { type: 'error', cause: isRequest ? 'method' : 'protocol' };
}

const resetError = (message) => errorWith(message, { code: 'ECONNRESET' });

function validateHeaderName(name, label = 'Header name') {
  if (typeof name !== 'string' || !/^[\w!#$%&'*+.^`|~-]+$/.test(name)) {
    throw ioError('ERR_INVALID_HTTP_TOKEN', label, name);
  }
}

function validateText(text, label) {
  if (/[^\t -~\x80-\xff]/.test(text)) throw ioError('ERR_INVALID_CHAR', label);
}

function validateHeaderValue(name, value) {
  if (value === undefined) throw ioError('ERR_HTTP_INVALID_HEADER_VALUE', value, name);
  validateText(value, `header content ["${name}"]`);
}

// An object, a list of pairs or a flat list of names and values, as pairs.
function headerPairs(headers) {
  if (!Array.isArray(headers)) return Object.entries(headers ?? {});
  if (Array.isArray(headers[0])) return headers;
  if (headers.length % 2 !== 0) throw invalidArgValue('headers', headers);
  return Array.from({ length: headers.length / 2 }, (_, at) => headers.slice(2 * at, 2 * at + 2));
}

// Of these headers only the first counts. Repeats of the others are joined.
const singular = new Set(
  `age authorization content-length content-type etag expires from host if-modified-since
   if-unmodified-since last-modified location max-forwards proxy-authorization referer retry-after
   server user-agent`.split(/\s+/),
);

function foldHeaders(fields) {
  const headers = {};
  for (const [given, value] of headerPairs(fields)) {
    const name = given.toLowerCase();
    if (!Object.hasOwn(headers, name)) headers[name] = name === 'set-cookie' ? [value] : value;
    else if (name === 'set-cookie') headers[name].push(value);
    else if (!singular.has(name)) headers[name] += `${name === 'cookie' ? ';' : ','} ${value}`;
  }
  return headers;
}

const hasToken = (value, token) =>
  `${value}`
    .toLowerCase()
    .split(/[\s,;]+/)
    .includes(token);

module.exports = {
  METHODS,
  STATUS_CODES,
  foldHeaders,
  hasToken,
  headerPairs,
  maxHeaderSize,
  nextEvent,
  parseError,
  resetError,
  validateHeaderName,
  validateHeaderValue,
  validateText,
};
