// Paths, file URLs and sources, as far as the module loaders need them.

const native = binding('modules');

function joinPath(base, relative) {
  const parts = [];
  for (const part of (relative.startsWith('/') ? relative : `${base}/${relative}`).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

const folderOf = (path) => path.slice(0, path.lastIndexOf('/')) || '/';

function extensionOf(path) {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot) : '';
}

// `folder` and those above it, nearest first.
function ancestors(folder) {
  return folder === '/' ? [folder] : [folder, ...ancestors(folderOf(folder))];
}

const toUrl = (path) => `file://${encodeURI(path).replace(/[?#]/g, encodeURIComponent)}`;

// A path is returned as it is.
function toPath(url) {
  if (!url.startsWith('file:')) return url;
  return decodeURIComponent(url.replace(/^file:(\/\/(localhost)?)?|[?#].*$/g, ''));
}

function readSource(path) {
  const text = native.readText(path);
  if (typeof text === 'number')
    throw require('internal/system_errors').fileError(text, 'open', path);
  return text.startsWith('\uFEFF') ? text.slice(1) : text;
}

function readJson(path) {
  const text = readSource(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new SyntaxError(`${path}: ${error.message}`);
  }
}

module.exports = {
  ancestors,
  extensionOf,
  folderOf,
  isFile: (path) => native.kindOf(path) === 'file',
  isFolder: (path) => native.kindOf(path) === 'directory',
  joinPath,
  readJson,
  readSource,
  realPath: native.realPath,
  toPath,
  toUrl,
};
