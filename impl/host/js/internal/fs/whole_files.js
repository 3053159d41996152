// The operations that open a file, use it and close it. Node's promise forms differ a little from
// its callback forms in their trips, and PROMISED selects them.

const { abortError } = require('internal/aborting');
const { bytesOf } = require('internal/buffer/index');
const { fdOf, optionsOf } = require('internal/fs/arguments');
const { PROMISED, TICK, onFile } = require('internal/fs/steps');
const { combineErrors, ioError } = require('internal/io_errors');
const { validateInteger } = require('internal/validators');
const calls = require('internal/fs/calls');

const blockSize = 512 * 1024;
const unsizedBlockSize = 64 * 1024;

function stopIfAborted(signal) {
  if (signal?.aborted) throw abortError(signal);
}

function* closing(opening, use, signal) {
  stopIfAborted(signal);
  const fd = yield* opening;
  let result;
  let failure;
  try {
    result = yield* use(fd);
  } catch (error) {
    failure = error;
  }
  try {
    yield* calls.close(fd);
  } catch (error) {
    failure = combineErrors(error, failure);
  }
  if (failure) throw failure;
  return result;
}

// A descriptor that the caller gave stays open.
function withFile(file, flags, { mode, signal }, use) {
  return typeof file === 'number'
    ? use(fdOf(file))
    : closing(calls.open(file, flags, mode), use, signal);
}

function* readContent(fd, { encoding, signal }, promised) {
  if (promised) stopIfAborted(signal);
  const stats = yield* calls.fstat(fd);
  const size = stats.isFile() ? stats.size : 0;
  if (size >= 2 ** 31) throw ioError('ERR_FS_FILE_TOO_LARGE', size);
  const whole = Buffer.alloc(size);
  const blocks = [];
  let total = 0;
  for (let more = true; more; ) {
    stopIfAborted(signal);
    const block = size ? whole.subarray(total, total + blockSize) : Buffer.alloc(unsizedBlockSize);
    const count = yield onFile('read', fd, block, -1);
    if (!size) blocks.push(Buffer.from(block.subarray(0, count)));
    total += count;
    const stopsShort = promised && size > 0 && size <= blockSize;
    more = count > 0 && total !== size && !stopsShort;
  }
  const content = size ? whole.subarray(0, total) : Buffer.concat(blocks);
  return encoding && encoding !== 'buffer' ? content.toString(encoding) : content;
}

function* betweenTicks(steps) {
  yield TICK;
  try {
    return yield* steps;
  } finally {
    yield TICK;
  }
}

function readFile(file, given, form) {
  const promised = form === PROMISED;
  const options = optionsOf(given);
  const steps = withFile(file, options.flag, options, (fd) => readContent(fd, options, promised));
  return typeof file === 'number' ? betweenTicks(steps) : steps;
}

function* writeContent(fd, bytes, { flush, signal }, promised) {
  let rest = bytes;
  do {
    stopIfAborted(signal);
    if (promised && rest.length === 0) break;
    rest = rest.subarray(
      yield onFile('write', fd, promised ? rest.subarray(0, blockSize) : rest, -1),
    );
  } while (rest.length > 0);
  if (flush) yield* calls.fsync(fd);
}

const writer = (usualFlags) => (file, data, given, form) => {
  const options = optionsOf(given);
  const bytes = bytesOf(data, 'data', options.encoding);
  const use = (fd) => writeContent(fd, bytes, options, form === PROMISED);
  return withFile(file, options.flag || usualFlags, options, use);
};

function truncate(path, length = 0) {
  validateInteger(length, 'len');
  return closing(calls.open(path, 'r+'), (fd) => calls.ftruncate(fd, length));
}

module.exports = { appendFile: writer('a'), readFile, truncate, writeFile: writer('w') };
