// The callback and Sync forms of the operations in internal/fs.

const { abortError } = require('internal/aborting');
const { pathOf, readArguments } = require('internal/fs/arguments');
const { Dirent, Stats } = require('internal/fs/stats');
const { runAsync, runSync } = require('internal/fs/steps');
const { mixIn } = require('internal/inherit');
const { customPromisify, resultNames } = require('internal/properties');
const { validateFunction } = require('internal/validators');
const calls = require('internal/fs/calls');
const wholeFiles = require('internal/fs/whole_files');
const { realpathByWalking, ...trees } = require('internal/fs/trees');
const { declareUnsupported, refuseOtherConstants } = require('internal/unsupported');

const fs = exports;
const named = (name, call) => Object.defineProperty(call, 'name', { value: name });

// Takes the callback off the end of a call's arguments.
function takeCallback(args) {
  while (args.length > 1 && args.at(-1) === undefined) args.pop();
  const callback = args.length > 1 ? args.pop() : undefined;
  validateFunction(callback, 'cb');
  return callback;
}

function addForms(name, operation) {
  fs[`${name}Sync`] = named(`${name}Sync`, (...args) => runSync(operation(...args)));
  fs[name] = named(name, (...args) => {
    const callback = takeCallback(args);
    const succeed = (result) => (result === undefined ? callback(null) : callback(null, result));
    runAsync(operation(...args), 'callback', succeed, callback);
  });
}

for (const [name, operation] of Object.entries({ ...calls, ...wholeFiles, ...trees })) {
  addForms(name, operation);
}

const [nativeRealpath, nativeRealpathSync] = [fs.realpath, fs.realpathSync];
addForms('realpath', realpathByWalking);
fs.realpath.native = nativeRealpath;
fs.realpathSync.native = nativeRealpathSync;

// These callbacks also get the caller's data back, even with an error.
function addTransfer(name, countName, arrange = (...args) => args) {
  fs[name] = named(name, (fd, ...rest) => {
    const callback = rest.findLast((argument) => argument !== undefined);
    validateFunction(callback, 'cb');
    const args = arrange(...rest.slice(0, rest.lastIndexOf(callback)));
    const succeed = (count) => callback(null, count, args[0]);
    runAsync(calls[name](fd, ...args), 'callback', succeed, (error) => callback(error, 0, args[0]));
  });
  fs[name][resultNames] = [countName, 'buffer'];
}
addTransfer('read', 'bytesRead', readArguments);
addTransfer('write', 'bytesWritten');
addTransfer('writev', 'bytesWritten');

// Only this form of stat takes a signal, and looks at it only before it starts.
const statWithCallback = fs.stat;
fs.stat = named('stat', (path, options, ...rest) => {
  if (!options?.signal?.aborted) return statWithCallback(path, options, ...rest);
  takeCallback([pathOf(path), options, ...rest])(abortError(options.signal));
});

const closeWithCallback = fs.close;

function throwIfFailed(error) {
  if (error) throw error;
}

mixIn(fs, {
  close: (fd, callback = throwIfFailed) => closeWithCallback(fd, callback),
  exists(path, callback) {
    validateFunction(callback, 'cb');
    try {
      fs.access(path, (error) => callback(!error));
    } catch {
      callback(false);
    }
  },
  existsSync(path) {
    try {
      return binding('fs').access(undefined, pathOf(path), 0) === 0;
    } catch {
      return false;
    }
  },
  createReadStream: (path, options) => new fs.ReadStream(path, options),
  createWriteStream: (path, options) => new fs.WriteStream(path, options),
  constants: binding('fs').constants,
  Dirent,
  Stats,
  get ReadStream() {
    return require('internal/fs/streams').ReadStream;
  },
  get WriteStream() {
    return require('internal/fs/streams').WriteStream;
  },
  get promises() {
    return require('fs/promises');
  },
});
fs.exists[customPromisify] = (path) => new Promise((resolve) => fs.exists(path, resolve));

const withoutForms = 'chown cp fchown futimes glob lchown lutimes opendir readv statfs';
declareUnsupported(fs, 'fs', `${withoutForms} ${withoutForms.replace(/\w+/g, '$&Sync')}`);
declareUnsupported(
  fs,
  'fs',
  `Dir FileReadStream FileWriteStream Utf8Stream lchmod lchmodSync mkdtempDisposableSync
   openAsBlob unwatchFile watch watchFile`,
);
refuseOtherConstants(fs, 'fs');
refuseOtherConstants(fs.constants, 'fs.constants');
