// Evens out the differences between QuickJS and V8 that scripts commonly meet.

const { defineHidden, defineLazy } = require('internal/properties');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

const { construct } = Reflect;
const EngineError = Error;
const errorToString = Error.prototype.toString;

// The engine reports a full stack as an InternalError.
Object.setPrototypeOf(InternalError.prototype, RangeError.prototype);
delete InternalError.prototype.name;
delete InternalError.prototype.constructor;
delete globalThis.InternalError;

function headline(error) {
  try {
    return errorToString.call(error);
  } catch {
    return 'Error';
  }
}

// The engine's stacks are frames alone, and have no limit.
function withHeadline(error, frames) {
  const limit = Math.max(ScriptError.stackTraceLimit, 0) || 0;
  return [headline(error), ...frames.slice(0, limit).filter(Boolean)].join('\n');
}

// An error that the engine threw has not been through the constructors below.
function stackOf(error) {
  const { stack } = error;
  if (typeof stack !== 'string' || !/^( {4}at |$)/.test(stack)) return stack;
  return withHeadline(error, stack.split('\n'));
}

function replaceConstructor(Engine, Parent) {
  function Constructor(...args) {
    const error = construct(Engine, args, new.target ?? Constructor);
    const ownFrames = 2;
    defineHidden(
      error,
      'stack',
      withHeadline(error, `${error.stack}`.split('\n').slice(ownFrames)),
    );
    return error;
  }
  Object.defineProperties(Constructor, {
    name: { value: Engine.name },
    length: { value: Engine.length },
    prototype: { value: Engine.prototype, writable: false },
  });
  Object.setPrototypeOf(Constructor, Parent);
  defineHidden(Engine.prototype, 'constructor', Constructor);
  defineHidden(globalThis, Engine.name, Constructor);
  return Constructor;
}

const ScriptError = replaceConstructor(EngineError, Function.prototype);
const STANDARD_ERRORS = 'EvalError RangeError ReferenceError SyntaxError TypeError URIError'.split(
  ' ',
);
for (const name of [...STANDARD_ERRORS, 'AggregateError']) {
  replaceConstructor(globalThis[name], ScriptError);
}
ScriptError.stackTraceLimit = 10;
defineHidden(ScriptError, 'isError', EngineError.isError);
defineHidden(ScriptError, 'captureStackTrace', function captureStackTrace(target, above) {
  const frames = new EngineError().stack.split('\n').slice(1);
  const hidden = above ? frames.findIndex((frame) => frame.includes(` at ${above.name} (`)) : -1;
  defineHidden(target, 'stack', withHeadline(target, frames.slice(hidden + 1)));
});

for (const name of ['dispose', 'asyncDispose']) {
  if (!(name in Symbol)) Object.defineProperty(Symbol, name, { value: Symbol(`Symbol.${name}`) });
}
defineLazy(Array, 'fromAsync', () => require('internal/array_from_async'), false);

declareUnsupported(Atomics, 'Atomics', 'waitAsync');
declareUnsupported(JSON, 'JSON', 'isRawJSON rawJSON');
declareUnsupportedValues(ScriptError, 'Error', 'prepareStackTrace');
declareUnsupportedValues(
  RegExp,
  'RegExp',
  '$1 $2 $3 $4 $5 $6 $7 $8 $9 input lastMatch lastParen leftContext rightContext',
);

module.exports = { STANDARD_ERRORS, stackOf };
