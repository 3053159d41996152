// The events, errors and warnings of unhandled rejections. impl/node decides which apply, and when.

const { stackOf } = require('internal/language');

const reportedIds = new WeakMap();

const hasStack = (reason) =>
  typeof reason === 'object' && reason !== null && Object.hasOwn(reason, 'stack');

// Runs none of the script's own conversions.
function describe(reason) {
  if (typeof reason === 'function') return Function.prototype.toString.call(reason);
  if (typeof reason !== 'object' || reason === null) return String(reason);
  try {
    const { constructor: Type, toString: convert } = reason;
    if (convert === Object.prototype.toString && Type?.name) return `#<${Type.name}>`;
    return Object.prototype.toString.call(reason);
  } catch {
    return '[object Object]';
  }
}

const HOW_IT_AROSE =
  'This error originated either by throwing inside of an async function without a catch block, ' +
  'or by rejecting a promise which was not handled with .catch().';

const named = (name, message, fields) => Object.assign(new Error(message), fields, { name });

function asError(_promise, reason) {
  if (hasStack(reason)) return reason;
  const message = `${HOW_IT_AROSE} The promise rejected with the reason "${describe(reason)}".`;
  return named('UnhandledPromiseRejection', message, { code: 'ERR_UNHANDLED_REJECTION' });
}

function warn(_promise, reason, id) {
  const name = 'UnhandledPromiseRejectionWarning';
  const advice = named(
    name,
    `Unhandled promise rejection. ${HOW_IT_AROSE} To terminate the node process on unhandled ` +
      'promise rejection, use the CLI flag `--unhandled-rejections=strict` (see ' +
      `https://nodejs.org/api/cli.html#cli_unhandled_rejections_mode). (rejection id: ${id})`,
  );
  let text = describe(reason);
  try {
    if (hasStack(reason)) advice.stack = stackOf(reason);
    if (hasStack(reason) && typeof advice.stack === 'string') text = advice.stack;
  } catch {
    // A stack that cannot be read leaves the plain description.
  }
  process.emitWarning(text, name);
  process.emitWarning(advice);
}

function emitHandled(promise, id) {
  if (process.emit('rejectionHandled', promise)) return;
  const message = `Promise rejection was handled asynchronously (rejection id: ${id})`;
  process.emitWarning(named('PromiseRejectionHandledWarning', message, { id }));
}

module.exports = {
  asError,
  emitHandled,
  emitUnhandled: (promise, reason) => process.emit('unhandledRejection', reason, promise),
  failProcess: () => {
    process.exitCode = 1;
  },
  markReported: (promise, _reason, id) => reportedIds.set(promise, id),
  // The engine announces only a promise's first handler, so the entry can stay.
  reportedId: (promise) => reportedIds.get(promise),
  warn,
};
