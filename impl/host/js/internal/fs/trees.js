// The fs operations on folders, which may walk a tree.

const { nodeError, unsupported } = require('internal/errors');
const { modeOf, optionsOf, pathOf } = require('internal/fs/arguments');
const { direntOf } = require('internal/fs/stats');
const { PROMISED, TICK, onPath, single } = require('internal/fs/steps');
const { validateBoolean } = require('internal/validators');
const calls = require('internal/fs/calls');
const { dirname, join, relative, resolve } = require('path');

// Returns the first folder that it made. Like Node, it starts at the deepest and backs up.
function* makeAll(path, mode) {
  const missing = [path];
  let first;
  while (missing.length > 0) {
    const folder = missing.pop();
    try {
      yield onPath('mkdir', folder, mode);
      first ??= folder;
    } catch (error) {
      if (error.code === 'ENOENT' && dirname(folder) !== folder) {
        missing.push(folder, dirname(folder));
      } else if (error.code !== 'EEXIST' || !(yield* calls.stat(folder)).isDirectory()) {
        throw error;
      }
    }
  }
  return first;
}

function mkdir(given, options) {
  const path = pathOf(given);
  const { recursive = false, mode } =
    typeof options === 'object' ? (options ?? {}) : { mode: options };
  validateBoolean(recursive, 'options.recursive');
  const bits = modeOf(mode, 0o777);
  return recursive ? makeAll(path, bits) : single(onPath('mkdir', path, bits));
}

// The callback and Sync forms go breadth first. The promise form reads each subfolder as it meets
// it, and lists their contents last found first.
function* list(root, { encoding, recursive, withFileTypes }, promised) {
  const scan = (folder) => onPath('scandir', folder, Boolean(recursive || withFileTypes));
  const found = [];
  const folders = [[root]];
  for (let next = 0; promised ? folders.length > 0 : next < folders.length; next++) {
    const [folder, known] = promised ? folders.pop() : folders[next];
    const entries = known ?? (yield scan(folder));
    for (const entry of entries) {
      const dirent = direntOf(entry, folder);
      const path = recursive && join(folder, dirent.name);
      if (recursive && dirent.isDirectory()) {
        folders.push([path, promised ? yield scan(path) : undefined]);
      }
      const name = recursive ? relative(root, path) : dirent.name;
      found.push(withFileTypes ? dirent : encoding === 'buffer' ? Buffer.from(name) : name);
    }
  }
  return found;
}

// The steps of one entry's removal, up to its children. Returns their paths if it has any.
function* removeOrList(path) {
  const isFolder = (yield* calls.lstat(path)).isDirectory();
  try {
    yield onPath(isFolder ? 'rmdir' : 'unlink', path);
  } catch (error) {
    if (error.code !== 'ENOTEMPTY' && error.code !== 'EEXIST') throw error;
    return (yield onPath('scandir', path, false)).map((entry) => `${path}/${entry.slice(1)}`);
  }
}

function* removeTree(path) {
  try {
    const children = yield* removeOrList(path);
    if (!children) return;
    yield children.map(removeTree);
    yield onPath('rmdir', path);
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
  }
}

function* remove(path, { force, recursive }) {
  const stats = yield* calls.lstat(path, { throwIfNoEntry: !force });
  if (stats?.isDirectory() && !recursive) {
    const message = `Path is a directory: rm returned EISDIR (is a directory) ${path}`;
    const error = nodeError(Error, 'ERR_FS_EISDIR', message);
    throw Object.assign(error, { name: 'SystemError', errno: 21, syscall: 'rm', path });
  }
  yield* removeTree(path);
}

function rmdir(path, options) {
  if (options?.recursive) throw unsupported('The recursive option of fs.rmdir');
  return single(onPath('rmdir', pathOf(path)));
}

// fs.realpath() examines one name a trip, with a tick between them.
function* walkLinks(start, { encoding }) {
  const plain = new Set();
  const targets = new Map();
  let rest = start.split('/').filter(Boolean);
  let reached = '/';
  for (yield TICK; rest.length > 0; yield TICK) {
    const path = join(reached, rest.shift());
    if (plain.has(path) || !(yield* calls.lstat(path)).isSymbolicLink()) {
      plain.add(path);
      reached = path;
      continue;
    }
    if (!targets.has(path)) {
      yield* calls.stat(path);
      targets.set(path, yield* calls.readlink(path));
    }
    rest = resolve(reached, targets.get(path), ...rest)
      .split('/')
      .filter(Boolean);
    reached = '/';
  }
  return encoding === 'buffer' ? Buffer.from(reached) : reached;
}

module.exports = {
  mkdir,
  readdir: (path, options, form) => list(pathOf(path), optionsOf(options), form === PROMISED),
  realpathByWalking: (path, options) => walkLinks(resolve(pathOf(path)), optionsOf(options)),
  rm: (path, options) => remove(pathOf(path), options ?? {}),
  rmdir,
};
