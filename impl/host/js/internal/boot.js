// The first script to run. It sets up the loader of built-in modules, `process` and the globals,
// and exports the functions that core/host.cpp calls.

const { loadBinding, loadScript } = module.loader;

const processObject = {};
const bindings = new Map();
const builtins = new Map();

function nativeBinding(name) {
  if (!bindings.has(name)) bindings.set(name, loadBinding(name));
  return bindings.get(name);
}

function builtin(name) {
  if (builtins.has(name)) return builtins.get(name).exports;
  const wrapper = loadScript(name);
  if (wrapper === undefined) throw builtin('internal/errors').unsupported(`The module ${name}`);
  const loading = { exports: {} };
  builtins.set(name, loading);
  try {
    wrapper(loading.exports, builtin, loading, processObject, nativeBinding);
  } catch (error) {
    // The stack may have run out, and a later try may succeed.
    builtins.delete(name);
    throw error;
  }
  return loading.exports;
}

builtin('internal/language');
builtin('process');
builtin('internal/globals');
if (nativeBinding('tasks').tracing) builtin('internal/tracing');

const lifecycle = builtin('internal/process/lifecycle');
module.exports = {
  runEntry: () => builtin('internal/modules/entry').runEntry(),
  emitBeforeExit: lifecycle.emitBeforeExit,
  emitExit: lifecycle.emitExit,
  exitStatus: lifecycle.exitStatus,
  offerException: lifecycle.offerException,
  printFatal: (error) => builtin('internal/process/fatal').printFatal(error),
  rejections: () => builtin('internal/process/rejections'),
};
