// The built-in modules as scripts see them.

// All of Node's. One that loopjs lacks must say so, and not be sought among the script's files.
const NAMES =
  `assert assert/strict async_hooks buffer child_process cluster console constants crypto
  dgram diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https inspector
  inspector/promises module net os path path/posix path/win32 perf_hooks process punycode querystring readline
  readline/promises repl stream stream/consumers stream/promises stream/web string_decoder sys timers
  timers/promises tls trace_events tty url util util/types v8 vm wasi worker_threads zlib`
    .replaceAll('\n', '')
    .split(' ')
    .filter(Boolean);
const ONLY_WITH_PREFIX = ['sea', 'sqlite', 'test', 'test/reporters'];

// The name without "node:", or undefined.
function builtinName(specifier) {
  if (NAMES.includes(specifier)) return specifier;
  const name = specifier.startsWith('node:') ? specifier.slice('node:'.length) : '';
  return NAMES.includes(name) || ONLY_WITH_PREFIX.includes(name) ? name : undefined;
}

function unknownBuiltin(specifier) {
  return require('internal/errors').nodeError(
    Error,
    'ERR_UNKNOWN_BUILTIN_MODULE',
    `No such built-in module: ${specifier}`,
  );
}

function getBuiltinModule(specifier) {
  require('internal/validators').validateString(specifier, 'id');
  const name = builtinName(specifier);
  return name && require(name);
}

module.exports = { NAMES, builtinName, getBuiltinModule, unknownBuiltin };
