// The events and the exit code with which a process ends.

const { isSet } = require('internal/process/settings');

const native = binding('process');

const UNCAUGHT_ERROR = 1;
const UNSETTLED_AWAIT = 13;

let exitCode;
let capture = null;
// The file of an ES module entry that has not finished evaluating.
let unsettledEntry = null;

function setExitCode(code) {
  if (code === null || code === undefined) {
    exitCode = undefined;
    return;
  }
  const isNumeric = typeof code === 'string' && code !== '' && !Number.isNaN(Number(code));
  const number = isNumeric ? Number(code) : code;
  require('internal/validators').validateInteger(number, 'code');
  exitCode = number | 0;
}

// EXIT-3
function exit(...code) {
  if (code.length > 0) process.exitCode = code[0];
  if (!process._exiting) {
    process._exiting = true;
    process.emit('exit', exitCode ?? 0);
  }
  process.reallyExit(exitCode ?? 0);
}

function setUncaughtExceptionCaptureCallback(callback) {
  const { invalidArgType, nodeError } = require('internal/errors');
  if (callback !== null && typeof callback !== 'function') {
    throw invalidArgType('fn', ['Function', 'null'], callback);
  }
  if (callback !== null && capture !== null) {
    throw nodeError(
      Error,
      'ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET',
      '`process.setupUncaughtExceptionCapture()` was called while a capture callback was already active',
    );
  }
  capture = callback;
}

function exitForException() {
  if (process._exiting) return;
  process._exiting = true;
  exitCode = UNCAUGHT_ERROR;
  try {
    process.emit('exit', UNCAUGHT_ERROR);
  } catch {
    // The first error is the one to report.
  }
}

// Returns whether the script handled it.
function dispatchException(error, fromPromise) {
  if (capture === null && isSet('--abort-on-uncaught-exception')) {
    require('internal/process/fatal').printFatal(error);
    native.abort();
  }
  const origin = fromPromise ? 'unhandledRejection' : 'uncaughtException';
  process.emit('uncaughtExceptionMonitor', error, origin);
  if (capture !== null) {
    capture(error);
  } else if (!process.emit('uncaughtException', error, origin)) {
    exitForException();
    return false;
  }
  // IMM-8: a check phase follows, and with it the drain that the throw skipped.
  require('internal/timers').startImmediate(() => {});
  return true;
}

function offerException(error, fromPromise) {
  const NOT_A_FUNCTION = 6;
  if (typeof process._fatalException !== 'function') native.exit(NOT_A_FUNCTION);
  return process._fatalException(error, fromPromise) !== false;
}

function emitExit() {
  process._exiting = true;
  if (unsettledEntry !== null && !exitCode) {
    if (!process.noProcessWarnings) {
      native.write(2, `Warning: Detected unsettled top-level await at ${unsettledEntry}\n`);
    }
    exitCode = UNSETTLED_AWAIT;
  }
  process.emit('exit', exitCode ?? 0);
}

function install() {
  Object.defineProperty(process, 'exitCode', {
    get: () => exitCode,
    set: setExitCode,
    enumerable: true,
  });
  Object.assign(process, {
    _exiting: false,
    _fatalException: dispatchException,
    exit,
    reallyExit: native.exit,
    setUncaughtExceptionCaptureCallback,
    hasUncaughtExceptionCaptureCallback: () => capture !== null,
  });
}

module.exports = {
  emitBeforeExit: () => process.emit('beforeExit', exitCode ?? 0),
  emitExit,
  exitStatus: () => exitCode ?? 0,
  fatalStatus: () => exitCode ?? UNCAUGHT_ERROR,
  install,
  offerException,
  setUnsettledEntry: (url) => {
    unsettledEntry = url;
  },
};
