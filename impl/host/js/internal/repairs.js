// Works around the engine's faults in async iteration, for the scripts that could meet them.

// The source to compile in place of `source`.
function repaired(source) {
  if (/\basync\s*(?:function\s*)?\*/.test(source)) require('internal/repairs/async_generators');
  if (!/\bfor\s+await\b/.test(source)) return source;
  try {
    const rewritten = require('internal/repairs/for_await').rewriteLoops(source);
    return require('internal/modules/syntax').parsesLoosely(rewritten) ? rewritten : source;
  } catch {
    // The engine names the syntax error.
    return source;
  }
}

module.exports = { repaired };
