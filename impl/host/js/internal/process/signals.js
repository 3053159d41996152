const { invalidArgType } = require('internal/errors');
const { ioError } = require('internal/io_errors');

const native = binding('signals');

const failure = (status, call) => require('internal/system_errors').errnoError(status, call);

const watchers = new Map();

function watch(name) {
  if (watchers.has(name)) return;
  const number = native.numbers[name];
  const watcher = native.watch(number);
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
  if (Object.hasOwn(native.numbers, name)) return native.numbers[name];
  throw ioError('ERR_UNKNOWN_SIGNAL', name);
}

function kill(pid, signal) {
  if (pid === null || Number(pid) !== (pid | 0)) throw invalidArgType('pid', 'number', pid);
  const status = process._kill(pid, signalNumber(signal));
  if (status) throw failure(status, 'kill');
  return true;
}

module.exports = { _kill: native.send, kill, unwatchIfUnheard, watch };
