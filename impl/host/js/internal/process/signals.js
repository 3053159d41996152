const { invalidArgType, nodeError } = require('internal/errors');

const native = binding('process');

const failure = (status, call) => require('internal/system_errors').errnoError(status, call);

const watchers = new Map();

function watch(name) {
  if (watchers.has(name)) return;
  const number = native.signals[name];
  const watcher = native.watchSignal(number);
  if (typeof watcher === 'number') throw failure(watcher, 'uv_signal_start');
  watcher.onsignal = () => process.emit(name, name, number);
  watchers.set(name, watcher);
}

function unwatchIfUnheard(name) {
  if (process.listenerCount(name) > 0) return;
  watchers.get(name)?.close();
  watchers.delete(name);
}

function signalNumber(signal) {
  if (Number.isInteger(signal)) return signal;
  const name = signal || 'SIGTERM';
  if (Object.hasOwn(native.signals, name)) return native.signals[name];
  throw nodeError(TypeError, 'ERR_UNKNOWN_SIGNAL', `Unknown signal: ${name}`);
}

function kill(pid, signal) {
  if (pid === null || Number(pid) !== (pid | 0)) throw invalidArgType('pid', 'number', pid);
  const status = process._kill(pid, signalNumber(signal));
  if (status) throw failure(status, 'kill');
  return true;
}

module.exports = { _kill: native.kill, kill, unwatchIfUnheard, watch };
