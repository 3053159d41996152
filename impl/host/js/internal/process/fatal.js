// Prints an uncaught exception as Node does: the source line, the error, the version.

const { inspect } = require('internal/inspect');
const { fatalStatus } = require('internal/process/lifecycle');

const native = binding('process');

const SCRIPT_FRAME = /^ {4}at (?:.*? \()?((?:file:\/\/)?\/.*?):(\d+):(\d+)\)?$/m;

function sourceExcerpt(error) {
  const place = typeof error?.stack === 'string' && SCRIPT_FRAME.exec(error.stack);
  if (!place) return '';
  const [, file, line, column] = place;
  const { readSource, toPath } = require('internal/modules/files');
  let text;
  try {
    text = readSource(toPath(file)).split(/\r?\n/)[line - 1] ?? '';
  } catch {
    return '';
  }
  // The first line of a CommonJS file shares its columns with the wrapper.
  const { wrapperLength } = require('internal/modules/commonjs');
  const shift = line === '1' && file.startsWith('/') ? wrapperLength : 0;
  const margin = text.slice(0, Math.max(column - 1 - shift, 0)).replace(/[^\t]/g, ' ');
  return `${file}:${line}\n${text}\n${margin}^\n\n`;
}

// Returns the exit status.
function printFatal(error) {
  const shown =
    typeof error === 'string' ? error : inspect(error, { customInspect: false, depth: 5 });
  native.write(2, `${sourceExcerpt(error)}${shown}\n\nNode.js ${process.version} (loopjs)\n`);
  return fatalStatus();
}

module.exports = { printFatal };
