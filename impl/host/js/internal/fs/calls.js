// The fs operations that are one system call. Each checks its arguments at once and returns its
// steps, as do the operations of whole_files.js and trees.js.

const { asBuffer, bytesOf, decode } = require('internal/buffer/index');
const { invalidArgType } = require('internal/errors');
const {
  fdOf,
  flagsOf,
  modeOf,
  optionsOf,
  pathOf,
  secondsOf,
  windowOf,
} = require('internal/fs/arguments');
const { Stats } = require('internal/fs/stats');
const { TICK, onFile, onPath, onPaths, single } = require('internal/fs/steps');
const { validateInteger } = require('internal/validators');

const { constants } = binding('fs');

const asText = (options) => {
  const { encoding } = optionsOf(options);
  return (bytes) => (encoding === 'buffer' ? asBuffer(bytes) : decode(bytes, encoding ?? 'utf8'));
};

function* statSteps(call, options) {
  try {
    return new Stats(yield call, options?.bigint);
  } catch (error) {
    const missing = error.code === 'ENOENT' || error.code === 'ENOTDIR';
    if (!missing || options?.throwIfNoEntry !== false) throw error;
  }
}

// A transfer of nothing makes no trip.
function* nothing() {
  yield TICK;
  return 0;
}

function read(fd, buffer, ...rest) {
  fdOf(fd);
  const [window, position] = windowOf(buffer, ...rest);
  return window.length === 0 ? nothing() : single(onFile('read', fd, window, position), Number);
}

function write(fd, data, ...rest) {
  fdOf(fd);
  const [window, position] = ArrayBuffer.isView(data)
    ? windowOf(data, ...rest)
    : [bytesOf(data, 'buffer', rest[1]), rest[0] ?? -1];
  return single(onFile('write', fd, window, position), Number);
}

function writev(fd, views, position) {
  if (!Array.isArray(views) || !views.every(ArrayBuffer.isView)) {
    throw invalidArgType('buffers', 'ArrayBufferView[]', views);
  }
  if (views.length === 0) return nothing();
  return write(fd, Buffer.concat(views.map(asBuffer)), 0, null, position);
}

function ftruncate(fd, length = 0) {
  validateInteger(length, 'len');
  return single(onFile('ftruncate', fdOf(fd), Math.max(length, 0)));
}

function copyFile(from, to, mode) {
  const exclusive = Boolean(mode & constants.COPYFILE_EXCL);
  return single(onPaths('copyfile', pathOf(from, 'src'), pathOf(to, 'dest'), exclusive));
}

module.exports = {
  access: (path, mode) => single(onPath('access', pathOf(path), mode ?? constants.F_OK)),
  chmod: (path, mode) => single(onPath('chmod', pathOf(path), modeOf(mode))),
  close: (fd) => single(onFile('close', fdOf(fd))),
  copyFile,
  fchmod: (fd, mode) => single(onFile('fchmod', fdOf(fd), modeOf(mode))),
  fdatasync: (fd) => single(onFile('fdatasync', fdOf(fd))),
  fstat: (fd, options) => statSteps(onFile('fstat', fdOf(fd)), options),
  fsync: (fd) => single(onFile('fsync', fdOf(fd))),
  ftruncate,
  link: (from, to) => single(onPaths('link', pathOf(from, 'existingPath'), pathOf(to, 'newPath'))),
  lstat: (path, options) => statSteps(onPath('lstat', pathOf(path)), options),
  mkdtemp: (prefix, options) =>
    single(onPath('mkdtemp', `${pathOf(prefix, 'prefix')}XXXXXX`), asText(options)),
  open: (path, flags, mode) =>
    single(onPath('open', pathOf(path), flagsOf(flags), modeOf(mode, 0o666)), Number),
  read,
  readlink: (path, options) => single(onPath('readlink', pathOf(path)), asText(options)),
  realpath: (path, options) => single(onPath('realpath', pathOf(path)), asText(options)),
  rename: (from, to) => single(onPaths('rename', pathOf(from, 'oldPath'), pathOf(to, 'newPath'))),
  stat: (path, options) => statSteps(onPath('stat', pathOf(path)), options),
  symlink: (target, path) => single(onPaths('symlink', pathOf(target, 'target'), pathOf(path))),
  unlink: (path) => single(onPath('unlink', pathOf(path))),
  utimes: (path, accessed, modified) =>
    single(onPath('utime', pathOf(path), secondsOf(accessed), secondsOf(modified))),
  write,
  writev,
};
