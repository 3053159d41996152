// When ES modules are evaluated: as the entry, through import(), and through require().
//
// Node's loader is a chain of promises, so a script can count the microtasks that an import takes.
// The engine's own import() takes two. To take Node's count, every import() is answered with one
// stand-in module that exports `then`, which hands the import's promise over to this file.

const { nodeError } = require('internal/errors');
const graph = require('internal/modules/esm_graph');
const { toPath, toUrl } = require('internal/modules/files');
const { setUnsettledEntry } = require('internal/process/lifecycle');

const native = binding('modules');
const tasks = binding('tasks');

const STAND_IN = 'node:internal/import';

// Microtasks in Node's loader.
const HOPS = {
  // From a settled evaluation's first reaction to the settling of import()'s promise.
  afterEvaluation: 4,
  // The same, to the report of an entry that threw.
  afterEntry: 3,
  // From the import's first job to its rejection, when the module cannot be found or parsed.
  afterLoadFailure: 3,
};

// Roots whose evaluate() call is on the stack.
const evaluating = new Set();

function afterHops(count, callback) {
  if (count === 0) callback();
  else tasks.queueMicrotask(() => afterHops(count - 1, callback));
}

// Node walks a new graph with one async call for each import, which takes longer the deeper it is.
function walkHops(record, seen) {
  if (seen.has(record)) return 0;
  seen.add(record);
  const slowest = record.imports.reduce((most, one) => Math.max(most, walkHops(one, seen)), 0);
  return slowest + 2;
}

function whenLinked(record, callback) {
  if (record.linked === undefined) {
    const { promise, resolve } = Promise.withResolvers();
    record.linked = promise;
    afterHops(walkHops(record, new Set()) + 1, () => {
      for (const one of graph.reachableFrom(record)) one.linked = Promise.resolve();
      resolve();
    });
  }
  record.linked.then(callback);
}

// Throws if the graph cannot be linked.
function evaluate(record) {
  evaluating.add(record);
  try {
    return record.module.evaluate();
  } finally {
    evaluating.delete(record);
  }
}

// Each is {record, evaluation, onError}, for an evaluation that has not been reported.
const waiters = new Set();
const failed = [];

// When a module throws, the engine rejects its evaluation before its importers'. V8 rejects it after
// theirs. So each rejection reports the waiter that would be next in V8's order.
function reportFailure(record, error) {
  native.withdrawRejection(error);
  for (const one of graph.importersFirst(record)) {
    for (const waiter of waiters) {
      const [state, reason] = binding('values').promiseState(waiter.evaluation);
      if (waiter.record !== one || state !== 'rejected') continue;
      waiters.delete(waiter);
      failed.push(() => waiter.onError(reason));
    }
  }
  failed.shift()();
}

function evaluateLater(record, onDone, onError) {
  const run = () => {
    try {
      const waiter = { record, evaluation: evaluate(record), onError };
      waiters.add(waiter);
      const onEvaluated = () => {
        waiters.delete(waiter);
        onDone();
      };
      waiter.evaluation.then(onEvaluated, (error) => reportFailure(record, error));
    } catch (error) {
      onError(error);
    }
  };
  if (tasks.tracing) require('internal/tracing').labels.set(run, 'module');
  whenLinked(record, run);
}

// TICK-6, TICK-7
function runEntry(url, source) {
  const record = Object.assign(graph.recordFor(url), { isEntry: true, source });
  const settled = () => setUnsettledEntry(null);
  const fail = (error) => {
    settled();
    afterHops(HOPS.afterEntry, () => tasks.raise(error, true));
  };
  setUnsettledEntry(url);
  try {
    graph.compile(record);
    evaluateLater(record, settled, fail);
  } catch (error) {
    fail(error);
  }
}

// Imports that the engine has begun and not yet handed over, oldest first.
const awaitingHandOver = [];
let nextAttributes;

function beginImport(specifier, importer) {
  const attributes = nextAttributes;
  nextAttributes = undefined;
  // The engine hands the promise over two microtasks from now, before either can be called.
  const settlers = {};
  awaitingHandOver.push(settlers);
  try {
    const record = graph.recordFor(graph.resolveUrl(specifier, importer));
    graph.compile(record, attributes);
    evaluateLater(
      record,
      () => afterHops(HOPS.afterEvaluation, () => settlers.resolve(record.module.namespace())),
      (error) => afterHops(HOPS.afterEvaluation, () => settlers.reject(error)),
    );
  } catch (error) {
    afterHops(HOPS.afterLoadFailure, () => settlers.reject(error));
  }
  return STAND_IN;
}

function compileStandIn() {
  const standIn = native.compileModule('export const then = import.meta.handOver;', STAND_IN);
  standIn.meta().handOver = (resolve, reject) =>
    Object.assign(awaitingHandOver.shift(), { resolve, reject });
  return standIn;
}

// The engine must not be asked to evaluate a module that is waiting for this call to return.
function checkForCycle(record, parent) {
  const callers = [...graph.runningCommonjs, graph.recordFor(toUrl(parent?.filename ?? '/'))];
  const underWay = new Set([...evaluating].flatMap((root) => [...graph.reachableFrom(root)]));
  const needed = graph.reachableFrom(record);
  if (!callers.some((caller) => underWay.has(caller) && needed.has(caller))) return;
  const message = `Cannot require() ES Module ${toPath(record.url)} in a cycle.`;
  throw nodeError(Error, 'ERR_REQUIRE_CYCLE_MODULE', message);
}

function requireModule(filename, parent) {
  const record = graph.recordFor(toUrl(filename));
  graph.compile(record);
  checkForCycle(record, parent);
  const { hasTopLevelAwait } = require('internal/modules/syntax');
  const isAsync = [...graph.reachableFrom(record)].some(({ source }) => hasTopLevelAwait(source));
  const evaluation = isAsync ? undefined : evaluate(record);
  const [state, error] = isAsync ? ['pending'] : binding('values').promiseState(evaluation);
  if (state === 'pending') {
    const message =
      'require() cannot be used on an ESM graph with top-level await. Use import() instead.';
    throw nodeError(Error, 'ERR_REQUIRE_ASYNC_MODULE', `${message}\n  Requiring ${filename}`);
  }
  if (state === 'rejected') {
    evaluation.catch(() => {});
    native.withdrawRejection(error);
    throw error;
  }
  const namespace = record.module.namespace();
  return 'module.exports' in namespace ? namespace['module.exports'] : namespace;
}

const hooks = {
  resolve: (specifier, importer) =>
    graph.isCompiling()
      ? graph.resolveStatic(specifier, importer)
      : beginImport(specifier, importer),
  load: (name, attributes) =>
    name === STAND_IN ? compileStandIn() : graph.loadStatic(name, attributes),
  // Called by import() itself, just before it queues the job that resolves.
  checkAttributes(attributes) {
    if (graph.isCompiling()) return;
    tasks.queueMicrotask(() => {
      nextAttributes = attributes;
    });
  },
};

module.exports = { hooks, requireModule, runEntry };
