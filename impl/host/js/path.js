// POSIX paths.

const { declareUnsupported } = require('internal/unsupported');
const { validateObject, validateString } = require('internal/validators');

// The names in a path, with `.` dropped and `..` applied wherever it can be.
function namesOf(path) {
  const names = [];
  for (const name of path.split('/')) {
    if (name === '' || name === '.') continue;
    if (name !== '..') names.push(name);
    else if (names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (path[0] !== '/') names.push(name);
  }
  return names;
}

function isAbsolute(path) {
  validateString(path, 'path');
  return path[0] === '/';
}

function normalize(path) {
  const root = isAbsolute(path) ? '/' : '';
  const body = namesOf(path).join('/') || (root ? '' : '.');
  return root + body + (body && path.endsWith('/') ? '/' : '');
}

function join(...paths) {
  for (const path of paths) validateString(path, 'path');
  return normalize(paths.filter(Boolean).join('/'));
}

function resolve(...paths) {
  let joined = '';
  for (let index = paths.length - 1; joined[0] !== '/'; index--) {
    const path = index < 0 ? process.cwd() : paths[index];
    validateString(path, `paths[${index}]`);
    if (path) joined = `${path}/${joined}`;
  }
  return `/${namesOf(joined).join('/')}`;
}

function relative(from, to) {
  validateString(from, 'from');
  validateString(to, 'to');
  const [start, goal] = [namesOf(resolve(from)), namesOf(resolve(to))];
  let shared = 0;
  while (shared < start.length && start[shared] === goal[shared]) shared++;
  return [...start.slice(shared).fill('..'), ...goal.slice(shared)].join('/');
}

function parse(path) {
  const root = isAbsolute(path) ? '/' : '';
  let end = path.length;
  while (path[end - 1] === '/') end--;
  const slash = end === 0 ? -1 : path.lastIndexOf('/', end - 1);
  const base = path.slice(slash + 1, end);
  const dot = base === '..' ? -1 : base.lastIndexOf('.');
  const ext = dot > 0 ? base.slice(dot) : '';
  const dir = slash > 0 ? path.slice(0, slash) : root;
  return { root, dir, base, ext, name: base.slice(0, base.length - ext.length) };
}

function dirname(path) {
  const { dir, base } = parse(path);
  return base && path.startsWith(`//${base}`) && dir === '/' ? '//' : dir || '.';
}

function basename(path, suffix = '') {
  validateString(suffix, 'suffix');
  const { base } = parse(path);
  if (suffix === path) return '';
  return base !== suffix && base.endsWith(suffix)
    ? base.slice(0, base.length - suffix.length)
    : base;
}

function format(parts) {
  validateObject(parts, 'pathObject');
  const ext = parts.ext && parts.ext[0] !== '.' ? `.${parts.ext}` : parts.ext;
  const base = parts.base || `${parts.name || ''}${ext || ''}`;
  const dir = parts.dir || parts.root;
  if (!dir) return base;
  return dir === parts.root ? dir + base : `${dir}/${base}`;
}

module.exports = {
  sep: '/',
  delimiter: ':',
  basename,
  dirname,
  extname: (path) => parse(path).ext,
  format,
  isAbsolute,
  join,
  normalize,
  parse,
  relative,
  resolve,
  toNamespacedPath: (path) => path,
};
module.exports.posix = module.exports;
module.exports.win32 = { sep: '\\', delimiter: ';' };
const calls = Object.keys(module.exports).filter(
  (name) => module.exports[name] instanceof Function,
);
declareUnsupported(module.exports.win32, 'path.win32', calls.join(' '));
declareUnsupported(module.exports, 'path', 'matchesGlob');
