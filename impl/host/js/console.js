const { nodeError } = require('internal/errors');
const { defineHidden, isUntouched } = require('internal/properties');
const { declareUnsupported } = require('internal/unsupported');

const native = binding('process');

// Most lines are one string, which needs no formatter loaded.
const format = (args) =>
  args.length === 1 && typeof args[0] === 'string'
    ? args[0]
    : require('internal/format').format(...args);

function formatDuration(milliseconds) {
  if (milliseconds < 1000) return `${Number(milliseconds.toFixed(3))}ms`;
  return `${(milliseconds / 1000).toFixed(3)}s`;
}

const stdio = binding('stdio');
const mayWait = [1, 2].filter((fd) => stdio.canWait && stdio.kindOf(fd) === 'pipe');

// Returns what a full pipe did not take.
const writeDirectly = (fd, text) =>
  mayWait.includes(fd) ? stdio.writeWhatFits(fd, text) : void native.write(fd, text);

// `streams` is asked at every write, since scripts replace the process's.
function writerTo(streams, name, fd) {
  // The console ignores a stream's errors.
  const onWritten = (error) => {
    if (error && streams[name].listenerCount('error') === 0) streams[name].once('error', () => {});
  };
  // Until a script asks for the stream, nothing can tell that it was not used.
  return (text) => {
    const unwritten = isUntouched(streams, name) ? writeDirectly(fd, text) : text;
    if (unwritten !== undefined) streams[name].write(unwritten, onWritten);
  };
}

function printingMethods(streams) {
  const writers = {
    stdout: writerTo(streams, 'stdout', 1),
    stderr: writerTo(streams, 'stderr', 2),
  };
  let indent = '';
  const print = (stream, text) => {
    const indented = indent === '' ? text : indent + text.replaceAll('\n', `\n${indent}`);
    writers[stream](`${indented}\n`);
  };
  const log = (...args) => print('stdout', format(args));
  const error = (...args) => print('stderr', format(args));
  const group = (...label) => {
    if (label.length > 0) log(...label);
    indent += '  ';
  };
  return {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(2);
    },
    dir(value, options) {
      print(
        'stdout',
        require('internal/inspect').inspect(value, { customInspect: false, ...options }),
      );
    },
    trace: function trace(...args) {
      const report = { name: 'Trace', message: format(args) };
      Error.captureStackTrace(report, trace);
      error(report.stack);
    },
    assert(holds, ...args) {
      if (holds) return;
      const lead =
        typeof args[0] === 'string' ? `Assertion failed: ${args.shift()}` : 'Assertion failed';
      error(lead, ...args);
    },
  };
}

function measuringMethods(log) {
  const counts = new Map();
  const starts = new Map();
  const { elapsedMs } = native;
  const report = (caller, label, args) => {
    if (starts.has(label))
      log('%s: %s', label, formatDuration(elapsedMs() - starts.get(label)), ...args);
    else process.emitWarning(`No such label '${label}' for console.${caller}()`);
  };
  return {
    count(label = 'default') {
      counts.set(`${label}`, (counts.get(`${label}`) ?? 0) + 1);
      log(`${label}: ${counts.get(`${label}`)}`);
    },
    countReset(label = 'default') {
      if (!counts.delete(`${label}`)) process.emitWarning(`Count for '${label}' does not exist`);
    },
    time(label = 'default') {
      if (starts.has(`${label}`))
        process.emitWarning(`Label '${label}' already exists for console.time()`);
      else starts.set(`${label}`, elapsedMs());
    },
    timeLog: (label = 'default', ...args) => report('timeLog', `${label}`, args),
    timeEnd(label = 'default') {
      report('timeEnd', `${label}`, []);
      starts.delete(`${label}`);
    },
  };
}

function equip(target, streams) {
  const printing = printingMethods(streams);
  declareUnsupported(
    target,
    'console',
    'clear context createTask dirxml profile profileEnd table timeStamp',
  );
  return Object.assign(target, printing, measuringMethods(printing.log));
}

class Console {
  constructor(first, second) {
    const { stdout, stderr } =
      typeof first?.write === 'function' ? { stdout: first, stderr: second } : (first ?? {});
    if (typeof stdout?.write !== 'function') {
      throw nodeError(
        TypeError,
        'ERR_CONSOLE_WRITABLE_STREAM',
        'Console expects a writable stream instance for stdout',
      );
    }
    equip(this, { stdout, stderr: stderr ?? stdout });
  }
}
// Each console has methods of its own, so a subclass cannot call these.
declareUnsupported(
  Console.prototype,
  'Console.prototype',
  `assert clear count countReset debug dir dirxml error group groupCollapsed groupEnd info log
   table time timeEnd timeLog trace warn`,
);

module.exports = equip({ Console }, process);
defineHidden(module.exports, Symbol.toStringTag, 'console');
