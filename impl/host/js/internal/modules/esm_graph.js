// Finds and compiles ES modules. Built-in, CommonJS and JSON modules get a generated one.

const { nodeError } = require('internal/errors');
const { builtinName, unknownBuiltin } = require('internal/modules/builtin');
const commonjs = require('internal/modules/commonjs');
const files = require('internal/modules/files');
const { findPackage, findRequired, formatOf, isPathLike } = require('internal/modules/resolve');
const { repaired } = require('internal/repairs');
const { isUnsupportedValue } = require('internal/unsupported');

const native = binding('modules');
const syntax = () => require('internal/modules/syntax');

// A record is {url, name, imports, importers, module, source}. The engine knows it by its name.
const byUrl = new Map();
const byName = new Map();
// The records made since the outermost compile() began, or null outside it.
let attempt = null;
// The generated modules whose CommonJS file is running.
const runningCommonjs = new Set();

function resolveFile(specifier, importer) {
  const isFileUrl = specifier.startsWith('file:');
  const [, location, suffix] = /^([^?#]*)(.*)$/s.exec(specifier);
  const from = files.toPath(importer);
  const fail = (code, message) => nodeError(Error, code, `${message} imported from ${from}`);
  if (!isFileUrl && !isPathLike(specifier)) {
    const found = findPackage(files.folderOf(from), specifier, 'import');
    if (found === undefined)
      throw fail('ERR_MODULE_NOT_FOUND', `Cannot find package '${specifier}'`);
    return files.toUrl(files.realPath(found));
  }
  const path = files.joinPath(
    files.folderOf(from),
    files.toPath(isFileUrl ? location : `file:${location}`),
  );
  if (files.isFolder(path)) {
    throw fail(
      'ERR_UNSUPPORTED_DIR_IMPORT',
      `Directory import '${path}' is not supported resolving ES modules`,
    );
  }
  if (!files.isFile(path)) throw fail('ERR_MODULE_NOT_FOUND', `Cannot find module '${path}'`);
  return files.toUrl(files.realPath(path)) + suffix;
}

// `importer` is a URL or a path.
function resolveUrl(specifier, importer) {
  const builtin = builtinName(specifier);
  if (builtin !== undefined) return `node:${builtin}`;
  const scheme = /^([a-z][a-z\d+.-]*):/i.exec(specifier)?.[1] ?? 'file';
  if (scheme === 'node') throw unknownBuiltin(specifier);
  if (scheme === 'data') return specifier;
  if (scheme === 'file') return resolveFile(specifier, importer);
  const message = `Only URLs with a scheme in: file, data, and node are supported by the default ESM loader. Received protocol '${scheme}:'`;
  throw nodeError(Error, 'ERR_UNSUPPORTED_ESM_URL_SCHEME', message);
}

function recordFor(url) {
  if (byUrl.has(url)) return byUrl.get(url);
  // After a failed load the engine keeps broken modules under the names that were used.
  const name = byName.has(url) ? `${url}#${byName.size}` : url;
  const record = { url, name, imports: [], importers: new Set() };
  byUrl.set(url, record);
  byName.set(name, record);
  attempt?.push(record);
  return record;
}

function facade(names, load) {
  const lines = [...new Set(names)]
    .filter((name) => name !== 'default' && name !== 'module.exports')
    .map((name) => JSON.stringify(name))
    .map(
      (quoted, index) =>
        `const _${index} = loaded?.[${quoted}]; export { _${index} as ${quoted} };`,
    );
  return {
    source: `const loaded = import.meta.load(); export default loaded; ${lines.join('')}`,
    meta: { load },
  };
}

function describeJson(url, attributes, load) {
  if (attributes?.type === 'json') return facade([], load);
  throw nodeError(
    TypeError,
    'ERR_IMPORT_ATTRIBUTE_MISSING',
    `Module "${url}" needs an import attribute of "type: json"`,
  );
}

function describeData(url, attributes) {
  const [, type, isBase64, body] = /^data:([^;,]*)[^,]*?(;base64)?,(.*)$/s.exec(url) ?? [];
  const text = () =>
    isBase64
      ? require('buffer').Buffer.from(body, 'base64').toString()
      : decodeURIComponent(body.replace(/%(?![\da-f]{2})/gi, '%25'));
  if (type === 'application/json') return describeJson(url, attributes, () => JSON.parse(text()));
  if (type?.endsWith('/javascript')) return { source: text(), meta: {} };
  throw nodeError(
    RangeError,
    'ERR_UNKNOWN_MODULE_FORMAT',
    `Unknown module format: ${type} for URL ${url}`,
  );
}

// What an ES module may import from a CommonJS file, which includes all that the file re-exports.
function exportedNames(filename, source, seen = new Set([filename])) {
  const { exports, reexports } = syntax().commonjsExports(source);
  const borrowed = reexports.flatMap((specifier) => {
    const found = findRequired(files.folderOf(filename), specifier);
    if (found === undefined || seen.has(found) || formatOf(found) === 'json') return [];
    return exportedNames(found, files.readSource(found), seen.add(found));
  });
  return [...exports, ...borrowed];
}

function describeFile(record, attributes) {
  const filename = files.toPath(record.url);
  const extension = files.extensionOf(filename);
  const load = () => {
    runningCommonjs.add(record);
    try {
      return commonjs.load(filename).exports;
    } finally {
      runningCommonjs.delete(record);
    }
  };
  if (extension === '.json') return describeJson(record.url, attributes, load);
  if (!['', '.js', '.mjs', '.cjs'].includes(extension) && !record.isEntry) {
    throw nodeError(
      TypeError,
      'ERR_UNKNOWN_FILE_EXTENSION',
      `Unknown file extension "${extension}" for ${filename}`,
    );
  }
  const source = record.source ?? files.readSource(filename);
  const format = record.isEntry ? 'module' : formatOf(filename);
  if (format === 'module' || (format === undefined && syntax().isModule(source))) {
    return { source, meta: { dirname: files.folderOf(filename), filename } };
  }
  const wrapped = facade(exportedNames(filename, source), load);
  return { ...wrapped, source: `${wrapped.source} export { loaded as 'module.exports' };` };
}

// The source to compile, and what its import.meta holds.
function describe(record, attributes) {
  const { url } = record;
  if (url.startsWith('file:')) return describeFile(record, attributes);
  if (url.startsWith('data:')) return describeData(url, attributes);
  const exported = require(builtinName(url));
  // An unsupported function is not enumerable, and importing it must not be the error.
  const names = Object.getOwnPropertyNames(exported).filter(
    (name) =>
      !['length', 'name', 'prototype'].includes(name) && !isUnsupportedValue(exported, name),
  );
  return facade(names, () => exported);
}

function compileOne(record, attributes) {
  const { source, meta } = describe(record, attributes);
  record.source = source;
  record.module = native.compileModule(repaired(source, 'module', record.url), record.name);
  const { url } = record;
  const resolve = (specifier) => resolveUrl(`${specifier}`, url);
  Object.assign(record.module.meta(), meta, { main: record.isEntry === true, resolve, url });
  return record.module;
}

// Compiles the record and all that it imports.
function compile(record, attributes) {
  if (record.module !== undefined) return;
  attempt = [record];
  try {
    compileOne(record, attributes);
  } catch (error) {
    for (const failed of attempt) byUrl.delete(failed.url);
    throw error;
  } finally {
    attempt = null;
  }
}

// For the engine, while it compiles the importer.
function resolveStatic(specifier, importerName) {
  const importer = byName.get(importerName);
  const record = recordFor(resolveUrl(specifier, importer.url));
  importer.imports.push(record);
  record.importers.add(importer);
  return record.name;
}

// The record and all that it imports, directly or not.
function reachableFrom(record) {
  const reached = new Set([record]);
  for (const one of reached) for (const imported of one.imports) reached.add(imported);
  return reached;
}

// The record and all that import it, directly or not. Each comes after its own importers.
function importersFirst(record, seen = new Set()) {
  if (seen.has(record)) return [];
  seen.add(record);
  return [...[...record.importers].flatMap((one) => importersFirst(one, seen)), record];
}

module.exports = {
  compile,
  importersFirst,
  isCompiling: () => attempt !== null,
  loadStatic: (name, attributes) => compileOne(byName.get(name), attributes),
  reachableFrom,
  recordFor,
  resolveStatic,
  resolveUrl,
  runningCommonjs,
};
