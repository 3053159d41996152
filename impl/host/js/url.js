// Only the conversions that scripts use to find their own files.

const { nodeError } = require('internal/errors');
const { joinPath, toPath, toUrl } = require('internal/modules/files');
const { declareUnsupported } = require('internal/unsupported');
const { validateString } = require('internal/validators');

function fileURLToPath(url) {
  if (`${url}`.startsWith('file:')) return toPath(`${url}`);
  throw nodeError(TypeError, 'ERR_INVALID_URL_SCHEME', 'The URL must be of scheme file');
}

function pathToFileURL(path) {
  validateString(path, 'path');
  const href = toUrl(joinPath(process.cwd(), path));
  return { href, protocol: 'file:', pathname: href.slice('file://'.length), toString: () => href };
}

module.exports = { fileURLToPath, pathToFileURL };
declareUnsupported(
  module.exports,
  'url',
  `URL URLPattern URLSearchParams Url domainToASCII domainToUnicode fileURLToPathBuffer format
   parse resolve resolveObject urlToHttpOptions`,
);
