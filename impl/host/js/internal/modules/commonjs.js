const { invalidArgType, invalidArgValue } = require('internal/errors');
const { builtinName, unknownBuiltin } = require('internal/modules/builtin');
const files = require('internal/modules/files');
const { findRequired, formatOf } = require('internal/modules/resolve');
const { repaired } = require('internal/repairs');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

const native = binding('modules');
const esm = () => require('internal/modules/esm');

const WRAPPER = '(function (exports, require, module, __filename, __dirname) {';

const cache = { __proto__: null };
const requiredBy = new WeakMap();

class Module {
  constructor(id = '', parent = undefined) {
    this.id = id;
    this.path = files.folderOf(id);
    this.exports = {};
    this.filename = id;
    this.loaded = false;
    this.children = [];
    requiredBy.set(this, parent);
    parent?.children.push(this);
  }

  get paths() {
    return files.ancestors(this.path).map((folder) => files.joinPath(folder, 'node_modules'));
  }

  get parent() {
    return requiredBy.get(this);
  }

  require(specifier) {
    const found = resolve(specifier, this);
    return found.startsWith('/') ? load(found, this).exports : require(builtinName(found));
  }
}

function notFound(specifier, parent) {
  const requireStack = [];
  for (let module = parent; module; module = module.parent) requireStack.push(module.filename);
  const trail = requireStack.length > 0 ? `\nRequire stack:\n- ${requireStack.join('\n- ')}` : '';
  const error = new Error(`Cannot find module '${specifier}'${trail}`);
  return Object.assign(error, { code: 'MODULE_NOT_FOUND', requireStack });
}

// A real path, or the specifier itself for a built-in module.
function resolve(specifier, parent) {
  if (typeof specifier !== 'string') throw invalidArgType('id', 'string', specifier);
  if (specifier === '') throw invalidArgValue('id', specifier, 'must be a non-empty string');
  if (builtinName(specifier) !== undefined) return specifier;
  if (specifier.startsWith('node:')) throw unknownBuiltin(specifier);
  const found = findRequired(parent?.path ?? process.cwd(), specifier);
  if (found === undefined) throw notFound(specifier, parent);
  return found;
}

function makeRequire(module) {
  const made = Object.assign(
    function require(specifier) {
      return module.require(specifier);
    },
    { resolve: (specifier) => resolve(specifier, module), main: process.mainModule, cache },
  );
  declareUnsupportedValues(made, 'require', 'extensions');
  declareUnsupported(made.resolve, 'require.resolve', 'paths');
  return made;
}

const wrap = (source) => `${WRAPPER}${source.replace(/^#!/, '//')}\n})`;

const compile = (source, filename) =>
  native.evaluateScript(wrap(repaired(source, 'commonjs', filename)), filename);

// The function to run, or undefined for an ES module. Where neither the extension nor a
// package.json gives the format, Node takes a file that only parses as a module for one.
function compileFile(filename) {
  const format = formatOf(filename);
  if (format === 'module') return undefined;
  if (format === 'json') {
    return (_exports, _require, module) => {
      module.exports = files.readJson(filename);
    };
  }
  const source = files.readSource(filename);
  try {
    return compile(source, filename);
  } catch (error) {
    if (format === undefined && require('internal/modules/syntax').isModule(source))
      return undefined;
    throw error;
  }
}

function run(module, body) {
  const { filename } = module;
  cache[filename] = module;
  try {
    if (body === undefined) module.exports = esm().requireModule(filename, module.parent);
    else
      body.call(module.exports, module.exports, makeRequire(module), module, filename, module.path);
  } catch (error) {
    delete cache[filename];
    const siblings = module.parent?.children ?? [];
    if (siblings.includes(module)) siblings.splice(siblings.indexOf(module), 1);
    throw error;
  }
  module.loaded = true;
  return module;
}

function load(filename, parent) {
  if (cache[filename] !== undefined) return cache[filename];
  const body = compileFile(filename);
  return run(new Module(filename, parent), body);
}

function runMain(filename, body) {
  process.mainModule = Object.assign(new Module(filename, null), { id: '.' });
  run(process.mainModule, body);
}

// The engine asks for the hooks only when a script calls import() or is an ES module.
native.setLoader({
  resolve: (...args) => esm().hooks.resolve(...args),
  load: (...args) => esm().hooks.load(...args),
  checkAttributes: (...args) => esm().hooks.checkAttributes(...args),
});

declareUnsupported(Module.prototype, 'module', 'load');
declareUnsupportedValues(Module.prototype, 'module', 'isPreloading');
declareUnsupportedValues(Module.prototype.require, 'module.require', 'main');

module.exports = {
  Module,
  compileFile,
  load,
  makeRequire,
  resolve,
  runMain,
  wrap,
  wrapperLength: WRAPPER.length,
};
