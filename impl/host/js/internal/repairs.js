// Works around the engine's faults in async iteration, for the scripts that could meet them.

// These only spare other scripts the parser, so a comment between the words counts as a match.
const MAY_HAVE_ASYNC_GENERATOR = /\basync\s*(?:function\s*)?(?:\*|\/[*/])/;
const MAY_HAVE_FOR_AWAIT = /\bfor\s*(?:await\b|\/[*/]|<!--|-->)/;

// The source to compile in place of `source`. `type` is 'script', 'commonjs' or 'module'.
function repaired(source, type, filename) {
  if (MAY_HAVE_ASYNC_GENERATOR.test(source)) require('internal/repairs/async_generators');
  if (!MAY_HAVE_FOR_AWAIT.test(source)) return source;
  const program = require('internal/modules/syntax').parse(source, type, filename);
  return require('internal/repairs/for_await').rewriteLoops(source, program);
}

module.exports = { repaired };
