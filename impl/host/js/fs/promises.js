// The promise forms of the operations in internal/fs.

const { abortError } = require('internal/aborting');
const { optionsOf, pathOf } = require('internal/fs/arguments');
const { PROMISED, runAsync } = require('internal/fs/steps');
const calls = require('internal/fs/calls');
const trees = require('internal/fs/trees');
const wholeFiles = require('internal/fs/whole_files');
const { FileHandle, isChunkSource } = require('internal/fs/file_handle');
const { declareUnsupported } = require('internal/unsupported');

// What fails before the first trip, such as a wrong argument, gives a promise that is rejected
// already. `forward` may take over a call by returning its promise.
function addForm(name, operation, forward) {
  const call = (...args) =>
    new Promise((resolve, reject) => {
      const forwarded = forward?.(...args);
      if (forwarded) resolve(forwarded);
      else runAsync(operation(...args), 'promise', resolve, reject);
    });
  exports[name] = Object.defineProperty(call, 'name', { value: name });
}

const plainNames = `access chmod copyFile link lstat mkdir mkdtemp readlink realpath rename rm rmdir
  stat symlink truncate unlink utimes`;
const operations = { ...calls, ...trees, ...wholeFiles };
for (const name of plainNames.split(/\s+/)) addForm(name, operations[name]);

addForm('open', function* (path, flags, mode) {
  return new FileHandle(yield* calls.open(path, flags, mode));
});
addForm('readdir', (path, options) => trees.readdir(path, options, PROMISED));
addForm(
  'readFile',
  (path, options) => wholeFiles.readFile(pathOf(path), options, PROMISED),
  (file, options) => file instanceof FileHandle && file.readFile(options),
);

async function writeChunks(path, chunks, options) {
  if (options.signal?.aborted) throw abortError(options.signal);
  const handle = await exports.open(path, options.flag || 'w', options.mode);
  try {
    await handle.writeFile(chunks, options);
  } finally {
    await handle.close();
  }
}

addForm(
  'writeFile',
  (path, data, options) => wholeFiles.writeFile(pathOf(path), data, options, PROMISED),
  (file, data, options) => {
    if (file instanceof FileHandle) return file.writeFile(data, options);
    return isChunkSource(data) && writeChunks(file, data, optionsOf(options));
  },
);

exports.appendFile = async function appendFile(file, data, given) {
  const options = optionsOf(given);
  return exports.writeFile(file, data, { ...options, flag: options.flag || 'a' });
};

exports.constants = binding('fs').constants;
declareUnsupported(
  exports,
  'fs.promises',
  'chown cp glob lchmod lchown lutimes mkdtempDisposable opendir statfs watch',
);
