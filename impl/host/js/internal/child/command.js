// Turns the arguments of spawn() and its relatives into the command that the binding starts.

const { invalidArgValue, outOfRange, unsupported } = require('internal/errors');
const { ioError } = require('internal/io_errors');
const { errnoError } = require('internal/system_errors');
const { validateObject, validateString } = require('internal/validators');

const signals = binding('signals').numbers;

// The values of the adapter's lc_stdio.
const [IGNORE, INHERIT, PIPE] = [0, 1, 2];

function signalNumber(signal = 'SIGTERM') {
  const number = typeof signal === 'string' ? signals[signal.toUpperCase()] : signal;
  if (!Object.values(signals).includes(number)) throw ioError('ERR_UNKNOWN_SIGNAL', signal);
  return number;
}

const signalName = (number) =>
  Object.keys(signals).find((name) => signals[name] === number) ?? null;

// The adapter interface gives a child three descriptors, each ignored, inherited or a new pipe.
function stdioOf(given) {
  const named = ['ignore', 'inherit', 'pipe', 'overlapped'].includes(given);
  if (!named && !Array.isArray(given)) throw invalidArgValue('stdio', given);
  if (!named && given.length > 3) throw unsupported('A stdio list of more than three entries');
  return [0, 1, 2].map((fd) => {
    const choice = (named ? given : given[fd]) ?? 'pipe';
    if (choice === 'pipe' || choice === 'overlapped') return PIPE;
    if (choice === 'ignore') return IGNORE;
    if (choice === 'inherit' || (choice.fd ?? choice) === fd) return INHERIT;
    throw unsupported(`A stdio entry other than 'pipe', 'ignore' and 'inherit'`);
  });
}

function withoutNull(text, name) {
  if (text.includes('\0')) throw invalidArgValue(name, text, 'must be a string without null bytes');
  return text;
}

function environmentOf(variables) {
  const pairs = [];
  for (const name in variables) {
    const value = variables[name];
    if (value !== undefined) pairs.push(withoutNull(`${name}=${value}`, `options.env['${name}']`));
  }
  return pairs;
}

// (file[, args][, options][, callback]) as [args, options, callback].
function optionalArguments(rest) {
  const given = [...rest];
  const hasList = Array.isArray(given[0]) || (given[0] == null && given.length > 1);
  const args = (hasList && given.shift()) || [];
  const options = typeof given[0] === 'function' ? {} : (given.shift() ?? {});
  validateObject(options, hasList ? 'options' : 'args');
  return [args, options, given[0]];
}

function commandOf(program, givenArgs, options) {
  validateString(program, 'file');
  if (withoutNull(program, 'file') === '')
    throw invalidArgValue('file', program, 'cannot be empty');
  for (const name of ['uid', 'gid', 'detached']) {
    if (options[name] != null && options[name] !== false) {
      throw unsupported(`The ${name} option of child_process`);
    }
  }
  const timeout = options.timeout ?? 0;
  if (!Number.isInteger(timeout) || timeout < 0)
    throw outOfRange('timeout', 'an unsigned integer', timeout);
  const args = givenArgs.map((argument, index) => withoutNull(`${argument}`, `args[${index}]`));
  const shell = options.shell === true ? '/bin/sh' : options.shell;
  const file = shell || program;
  return {
    file,
    args: [options.argv0 ?? file, ...(shell ? ['-c', [program, ...args].join(' ')] : args)],
    env: environmentOf(options.env || process.env),
    cwd:
      options.cwd == null
        ? ''
        : require('internal/fs/arguments').pathOf(options.cwd, 'options.cwd'),
    stdio: stdioOf(options.stdio || 'pipe'),
    timeout,
    killSignal: signalNumber(options.killSignal ?? undefined),
  };
}

function spawnError(status, call, { file, args }) {
  return Object.assign(errnoError(status, `${call} ${file}`), {
    path: file,
    spawnargs: args.slice(1),
  });
}

module.exports = { PIPE, commandOf, optionalArguments, signalName, signalNumber, spawnError };
