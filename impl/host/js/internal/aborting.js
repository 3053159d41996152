// What every operation that takes an AbortSignal needs.

class AbortError extends Error {
  code = 'ABORT_ERR';
  name = 'AbortError';
}

const abortError = (signal) =>
  new AbortError('The operation was aborted', signal && { cause: signal.reason });

// Calls `listener` when the signal aborts. Returns a function that cancels this.
function onAbort(signal, listener) {
  const subscription = require('events').addAbortListener(signal, listener);
  return () => subscription[Symbol.dispose]();
}

module.exports = { abortError, onAbort };
