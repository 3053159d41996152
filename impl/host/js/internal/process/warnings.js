const { invalidArgType } = require('internal/errors');
const { valuesOf } = require('internal/process/settings');
const { validateString } = require('internal/validators');

// emitWarning(text, options) and emitWarning(text[, type[, code]][, ctor]), as one object.
function readOptions(type, code, ctor) {
  if (typeof type === 'function') return { ctor: type };
  if (typeof type === 'object' && type !== null && !Array.isArray(type)) {
    return { ...readOptions(type.type || undefined, type.code, type.ctor), detail: type.detail };
  }
  if (type !== undefined) validateString(type, 'type');
  if (typeof code === 'function') return { type, ctor: code };
  if (code !== undefined) validateString(code, 'code');
  return { type, code, ctor };
}

function createWarning(text, { type, code, detail, ctor }) {
  const warning = new Error(text);
  warning.name = type || 'Warning';
  if (code !== undefined) warning.code = code;
  if (typeof detail === 'string') warning.detail = detail;
  Error.captureStackTrace(warning, ctor ?? emitWarning);
  return warning;
}

function emitWarning(given, type, code, ctor) {
  const options = readOptions(type, code, ctor);
  if (typeof given !== 'string' && !(given instanceof Error)) {
    throw invalidArgType('warning', ['Error', 'string'], given);
  }
  const warning = typeof given === 'string' ? createWarning(given, options) : given;
  const isDeprecation = warning.name === 'DeprecationWarning';
  if (isDeprecation && process.noDeprecation) return;
  const mustThrow = isDeprecation && process.throwDeprecation;
  process.nextTick(() => {
    if (mustThrow) throw warning;
    process.emit('warning', warning);
  });
}

let hintShown = false;

function printWarning(warning) {
  if (!(warning instanceof Error)) return;
  const { code, detail, name } = warning;
  const isDeprecation = name === 'DeprecationWarning';
  const disabled = valuesOf('--disable-warning');
  if (disabled.includes(code) || disabled.includes(name)) return;
  if (isDeprecation && process.noDeprecation) return;

  const traced = process.traceProcessWarnings || (isDeprecation && process.traceDeprecation);
  const summary =
    typeof warning.toString === 'function'
      ? warning.toString()
      : Error.prototype.toString.call(warning);
  const lines = [
    `(node:${process.pid}) ${code ? `[${code}] ` : ''}${(traced && warning.stack) || summary}`,
  ];
  if (typeof detail === 'string') lines.push(detail);
  if (!traced && !hintShown) {
    const flag = isDeprecation ? '--trace-deprecation' : '--trace-warnings';
    lines.push(`(Use \`loopjs ${flag} ...\` to show where the warning was created)`);
    hintShown = true;
  }
  require('console').error(lines.join('\n'));
}

module.exports = { emitWarning, printWarning };
