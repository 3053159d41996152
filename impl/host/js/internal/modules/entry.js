// Runs what the command line names.

const commonjs = require('internal/modules/commonjs');
const { joinPath, toUrl } = require('internal/modules/files');
const { lastValueOf, valuesOf } = require('internal/process/settings');

const esm = () => require('internal/modules/esm');

function runCode(code, prints) {
  const filename = joinPath(process.cwd(), '[eval]');
  const type = lastValueOf('--input-type');
  if (
    type === 'module' ||
    (type === undefined && require('internal/modules/syntax').isModule(code))
  ) {
    esm().runEntry(toUrl(filename), code);
    return;
  }
  const { defineLazy } = require('internal/properties');
  for (const name of require('internal/modules/builtin').NAMES) {
    if (name === 'crypto' || !(name in globalThis))
      defineLazy(globalThis, name, () => require(name), false);
  }
  const module = new commonjs.Module(filename);
  const scope = { module, exports: module.exports, require: commonjs.makeRequire(module) };
  Object.assign(globalThis, scope, { __filename: '[eval]', __dirname: '.' });
  const value = binding('modules').evaluateScript(
    require('internal/repairs').repaired(code, 'script', filename),
    filename,
  );
  if (prints) process.on('exit', () => require('console').log(value));
}

function runFile() {
  process.argv[1] = joinPath(process.cwd(), process.argv[1]);
  const filename = commonjs.resolve(process.argv[1]);
  const body = commonjs.compileFile(filename);
  if (body === undefined) esm().runEntry(toUrl(filename));
  else commonjs.runMain(filename, body);
}

function runEntry() {
  for (const specifier of valuesOf('--require')) {
    new commonjs.Module(joinPath(process.cwd(), '[preload]')).require(specifier);
  }
  const printed = lastValueOf('--print');
  const code = printed ?? lastValueOf('--eval');
  if (code === undefined) runFile();
  else runCode(code, printed !== undefined);
}

module.exports = { runEntry };
