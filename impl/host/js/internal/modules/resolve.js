// From a specifier to a file, and from a file to its format.

const { nodeError } = require('internal/errors');
const files = require('internal/modules/files');

const { ancestors, folderOf, isFile, joinPath } = files;

const EXTENSIONS = ['.js', '.json'];
const manifests = new Map();

// The folder's package.json, or undefined.
function manifestOf(folder) {
  const path = joinPath(folder, 'package.json');
  if (manifests.has(path)) return manifests.get(path);
  if (!isFile(path)) return undefined;
  try {
    manifests.set(path, files.readJson(path) ?? {});
  } catch (cause) {
    throw Object.assign(
      nodeError(Error, 'ERR_INVALID_PACKAGE_CONFIG', `Invalid package config ${path}.`),
      { cause },
    );
  }
  return manifests.get(path);
}

// 'module', 'commonjs', 'json', or undefined where only the syntax can tell.
function formatOf(path) {
  const fixed = { '.mjs': 'module', '.cjs': 'commonjs', '.json': 'json' }[files.extensionOf(path)];
  if (fixed !== undefined) return fixed;
  const root = ancestors(folderOf(path)).find(
    (folder) => folder.endsWith('/node_modules') || manifestOf(folder),
  );
  const type = root && manifestOf(root)?.type;
  return type === 'module' || type === 'commonjs' ? type : undefined;
}

const isPathLike = (specifier) =>
  specifier[0] === '/' || ['.', '..'].includes(specifier.split('/')[0]);

const asFile = (path) => [path, ...EXTENSIONS.map((extension) => path + extension)].find(isFile);
const asIndex = (folder) =>
  EXTENSIONS.map((extension) => `${folder}/index${extension}`).find(isFile);

function asFolder(folder) {
  const main = manifestOf(folder)?.main;
  const entry = typeof main === 'string' && joinPath(folder, main);
  return (entry && (asFile(entry) ?? asIndex(entry))) || asIndex(folder);
}

// As require() looks: with or without an extension, or as a folder.
function findLoosely(folder, relative) {
  const path = joinPath(folder, relative);
  const onlyFolder = ['', '.', '..'].includes(relative.slice(relative.lastIndexOf('/') + 1));
  return (onlyFolder ? undefined : asFile(path)) ?? asFolder(path);
}

function chooseExport(target, condition) {
  if (typeof target !== 'object' || target === null) return target;
  const applies = ([key]) => Array.isArray(target) || ['node', 'default', condition].includes(key);
  return Object.entries(target)
    .filter(applies)
    .map(([, inner]) => chooseExport(inner, condition))
    .find(Boolean);
}

function findExport(root, subpath, condition) {
  const { exports: table } = manifestOf(root);
  const bySubpath =
    Object.keys(table)[0]?.startsWith('.') && typeof table !== 'string' ? table : { '.': table };
  const target = chooseExport(bySubpath[subpath], condition);
  if (target) return [joinPath(root, target)].find(isFile);
  const message = `Package subpath '${subpath}' is not defined by "exports" in ${root}/package.json`;
  throw nodeError(Error, 'ERR_PACKAGE_PATH_NOT_EXPORTED', message);
}

// `condition` is 'require' or 'import'.
function findPackage(folder, specifier, condition) {
  const name = specifier.split('/', specifier[0] === '@' ? 2 : 1).join('/');
  for (const ancestor of ancestors(folder)) {
    const modules = joinPath(ancestor, 'node_modules');
    const root = joinPath(modules, name);
    if (manifestOf(root)?.exports)
      return findExport(root, `.${specifier.slice(name.length)}`, condition);
    const found = findLoosely(modules, specifier);
    if (found !== undefined) return found;
  }
  return undefined;
}

// The real path, or undefined.
function findRequired(folder, specifier) {
  const found = isPathLike(specifier)
    ? findLoosely(folder, specifier)
    : findPackage(folder, specifier, 'require');
  return found && files.realPath(found);
}

module.exports = { findPackage, findRequired, formatOf, isPathLike };
