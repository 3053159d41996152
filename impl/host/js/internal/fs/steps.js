// A file operation is written once, as a generator that yields system calls. Run at once, it is the
// Sync form. Run on the pool, each yield is one round trip, and that fixes the turn it ends in.
// It may also yield an array of such generators, which the pool runs side by side.

const { fileError } = require('internal/system_errors');

const native = binding('fs');

// How a run's requests show in process.getActiveResourcesInfo().
const requestKinds = { callback: 0, promise: 1, close: 2 };

// Yielded to wait one tick in the callback form. The other forms go straight on.
const TICK = Symbol('tick');

// Passed after the usual arguments to the operations whose promise form takes other steps.
const PROMISED = Symbol('promise form');

// A call whose failure names no path, one path or two.
const onFile = (name, ...args) => ({ name, args, paths: [] });
const onPath = (name, ...args) => ({ name, args, paths: args.slice(0, 1) });
const onPaths = (name, ...args) => ({ name, args, paths: args.slice(0, 2) });

function resume(steps, call, result) {
  const failed = typeof result === 'number' && result < 0;
  return failed ? steps.throw(fileError(result, call.name, ...call.paths)) : steps.next(result);
}

function runSync(steps) {
  let step = steps.next();
  while (!step.done) {
    const call = step.value;
    if (Array.isArray(call)) for (const branch of call) runSync(branch);
    step = resume(steps, call, call.name && native[call.name](undefined, ...call.args));
  }
  return step.value;
}

// Gives `succeed` the result or `fail` the error: before this returns, if no call was needed.
function runAsync(steps, kind, succeed, fail) {
  const advance = (call, result) => {
    let step;
    try {
      step = resume(steps, call, result);
    } catch (error) {
      return fail(error);
    }
    if (step.done) return succeed(step.value);
    if (step.value === TICK) return kind === 'callback' ? process.nextTick(advance) : advance();
    if (Array.isArray(step.value)) return runBranches(step.value, kind, advance, fail);
    const onResult = (next) => advance(step.value, next);
    onResult.kind = requestKinds[kind];
    native[step.value.name](onResult, ...step.value.args);
  };
  advance();
}

// The first failure ends the whole operation.
function runBranches(branches, kind, succeed, fail) {
  let left = branches.length;
  const onFailure = (error) => {
    const isFirst = left > 0;
    left = -1;
    if (isFirst) fail(error);
  };
  if (left === 0) succeed();
  for (const branch of branches) runAsync(branch, kind, () => --left === 0 && succeed(), onFailure);
}

const runPromise = (steps, kind = 'promise') =>
  new Promise((resolve, reject) => runAsync(steps, kind, resolve, reject));

// An operation of one call. Its result is what `convert` makes of the call's, or undefined.
function* single(call, convert) {
  const result = yield call;
  return convert?.(result);
}

module.exports = { PROMISED, TICK, onFile, onPath, onPaths, runAsync, runPromise, runSync, single };
