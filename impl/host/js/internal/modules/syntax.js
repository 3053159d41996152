// Questions about a source that the engine has no call for. The parsers take milliseconds to load,
// so each question first tries to do without them.

// `sourceType` is 'script', 'commonjs' or 'module'. Throws a SyntaxError that points at the source.
function parse(source, sourceType, filename) {
  try {
    return require('acorn/dist/acorn').parse(source, { ecmaVersion: 'latest', sourceType });
  } catch (error) {
    if (error.loc === undefined) throw error;
    const { line, column } = error.loc;
    const shown = new SyntaxError(error.message.replace(/ \(\d+:\d+\)$/, ''));
    shown.stack = `${shown}\n    at ${filename}:${line}:${column + 1}`;
    throw shown;
  }
}

const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === 'string');

function succeeds(attempt) {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

// Whether it parses as an ES module and not as CommonJS.
function isModule(source) {
  const { wrap } = require('internal/modules/commonjs');
  if (succeeds(() => binding('modules').checkSyntax(wrap(source), 'probe'))) return false;
  return succeeds(() => parse(source, 'module'));
}

function awaitsOutsideFunctions(node) {
  if (node.type.includes('Function')) return false;
  if (node.type === 'AwaitExpression' || node.await) return true;
  return childrenOf(node).some(awaitsOutsideFunctions);
}

const hasTopLevelAwait = (source) =>
  source.includes('await') && awaitsOutsideFunctions(parse(source, 'module'));

// The names that a CommonJS source exports and the modules that it re-exports, without running it.
function commonjsExports(source) {
  try {
    return require('cjs-module-lexer/lexer').parse(source);
  } catch {
    // Running it will show the syntax error.
    return { exports: [], reexports: [] };
  }
}

module.exports = { childrenOf, commonjsExports, hasTopLevelAwait, isModule, parse };
