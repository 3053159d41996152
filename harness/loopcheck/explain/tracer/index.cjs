// `node --require` loads this ahead of the script, to write the record that `loopjs --trace-loop`
// writes. It gives the loop no work, so the script's order is the same without it.

const fs = require('node:fs');
const { beginRejection, recordPendingAwaits, tracePromises } = require('./promises.cjs');
const record = require('./record.cjs');
const { inspectAll, onLoopEnd, traceResources } = require('./resources.cjs');
const { origin } = require('./stacks.cjs');

const MOST_PRINTED_BYTES = 16384;

let isWritingToStream = false;

function recordPrint(descriptor, chunk, encoding) {
  if (record.isFull || !(typeof chunk === 'string' || chunk instanceof Uint8Array)) return;
  const bytes = Buffer.from(chunk, Buffer.isEncoding(encoding) ? encoding : 'utf8');
  if (bytes.length === 0) return;
  const more = bytes.length - MOST_PRINTED_BYTES;
  const text =
    bytes.toString('utf8', 0, MOST_PRINTED_BYTES) + (more > 0 ? ` [and ${more} more bytes]\n` : '');
  record.emit({ event: 'print', descriptor, text, stack: origin().stack });
}

function traceStream(stream, descriptor) {
  for (const method of ['write', 'end']) {
    record.intercept(stream, method, (call, [chunk, encoding]) => {
      recordPrint(descriptor, chunk, encoding);
      isWritingToStream = true;
      try {
        return call();
      } finally {
        isWritingToStream = false;
      }
    });
  }
}

// The streams are made on first use, which must stay the script's.
function traceOutput() {
  for (const [name, descriptor] of Object.entries({ stdout: 1, stderr: 2 })) {
    const { get } = Object.getOwnPropertyDescriptor(process, name);
    let stream;
    const getTraced = () => {
      if (stream === undefined) {
        stream = get.call(process);
        traceStream(stream, descriptor);
      }
      return stream;
    };
    Object.defineProperty(process, name, { get: getTraced });
  }
  record.intercept(fs, 'writeSync', (call, [descriptor, chunk]) => {
    if ([1, 2].includes(descriptor) && !isWritingToStream) recordPrint(descriptor, chunk);
    return call();
  });
}

function inPhase(phase, label, call) {
  record.unwind();
  onLoopEnd();
  record.emit({ event: 'phase', label: phase });
  record.begin(label, { event: 'begin', label });
  const result = call();
  record.end(label);
  return result;
}

function aroundEmit(call, [name, , promise]) {
  if (name === 'beforeExit' && !origin().stack) return inPhase(name, 'emitBeforeExit', call);
  if (name === 'exit') {
    inspectAll();
    // A callback is still running if it called process.exit() or threw.
    if (record.running.length > 0) return call();
    recordPendingAwaits();
    return inPhase(name, 'emitExit', call);
  }
  if (name !== 'unhandledRejection' || origin().stack) return call();
  beginRejection(promise);
  const isHandled = call();
  record.unwind();
  return isHandled;
}

function aroundFatalException(call, [error, fromPromise]) {
  record.begin('uncaught', { event: 'begin', label: 'uncaught' });
  const isHandled = call();
  if (isHandled === false) {
    const { inspect, types } = require('node:util');
    const isError = types.isNativeError(error);
    const label = fromPromise ? 'rejection' : 'exception';
    const text = isError ? `${error.name}: ${error.message}` : inspect(error);
    record.emit({ event: 'fatal', label, text, stack: isError ? `${error.stack}` : '' });
  } else {
    record.end('uncaught');
  }
  return isHandled;
}

// The script's workers and children must not be traced, nor the script see how it was started.
function hide() {
  delete process.env.LOOPCHECK_RECORD;
  delete process.env.LOOPCHECK_PROBE;
  process.execArgv.splice(process.execArgv.indexOf(__filename) - 1, 2);
  for (const path of Object.keys(require.cache)) {
    if (path.startsWith(__dirname)) delete require.cache[path];
  }
}

function start(recordPath, probePath) {
  if (!`${require('node:async_hooks').createHook({}).constructor}`.includes('trackPromises')) {
    console.error(`Node ${process.version} lacks the trackPromises option of async_hooks`);
    process.exit(1);
  }
  const probe = { exports: {} };
  process.dlopen(probe, probePath);
  hide();
  record.open(recordPath);
  record.emit({ event: 'phase', label: 'entry' });
  record.begin('runEntry', { event: 'begin', label: 'runEntry' });
  traceOutput();
  record.intercept(process, 'emit', aroundEmit);
  record.intercept(process, '_fatalException', aroundFatalException);
  const stops = [traceResources(probe.exports), tracePromises()];
  record.onFull = () => {
    for (const stop of stops) stop();
  };
}

if (process.env.LOOPCHECK_RECORD) start(process.env.LOOPCHECK_RECORD, process.env.LOOPCHECK_PROBE);
