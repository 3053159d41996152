const { invalidArgValue } = require('internal/errors');
const { NAMES, builtinName } = require('internal/modules/builtin');
const { Module, makeRequire } = require('internal/modules/commonjs');
const { toPath } = require('internal/modules/files');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

function createRequire(location) {
  const path = toPath(`${location}`);
  if (!path.startsWith('/')) {
    throw invalidArgValue(
      'filename',
      location,
      'must be a file URL object, file URL string, or absolute path string',
    );
  }
  return makeRequire(new Module(path));
}

module.exports = Object.assign(Module, {
  Module,
  builtinModules: NAMES,
  createRequire,
  isBuiltin: (name) => typeof name === 'string' && builtinName(name) !== undefined,
});
declareUnsupported(
  Module,
  'module',
  `SourceMap _load _resolveFilename enableCompileCache findPackageJSON findSourceMap
   flushCompileCache getCompileCacheDir getSourceMapsSupport register registerHooks runMain
   setSourceMapsSupport stripTypeScriptTypes syncBuiltinESMExports wrap`,
);
declareUnsupportedValues(Module, 'module', 'constants globalPaths wrapper');
