// When a `for await` loop is left early, the engine calls the iterator's return() and goes on
// without awaiting it. So each such loop is rewritten as a plain one, on the same lines.

const { childrenOf } = require('internal/modules/syntax');
const { defineHidden } = require('internal/properties');
const { Iteration } = require('internal/repairs/async_iteration');

// The source of every rewritten loop. In the new text, comments with its index enclose it.
const originals = [];
const REWRITTEN = /\/\*loopjs (\d+)\*\/[\s\S]*?\/\*loopjs \1\*\//g;

const engineToString = Function.prototype.toString;
const { toString: toOriginalString } = {
  toString() {
    return engineToString.call(this).replace(REWRITTEN, (text, index) => originals[index] ?? text);
  },
};
defineHidden(Function.prototype, 'toString', toOriginalString);

const declared = new Set();

// A name for Iteration that `source` does not use, even as a prefix. It is a global constant, and
// so no property of the global object.
function nameUnusedIn(source) {
  let name = '$loopjs';
  while (source.includes(name)) name += '$';
  if (!declared.has(name)) {
    binding('modules').evaluateScript(`let ${name}; (value) => ${name} = value`, name)(Iteration);
    declared.add(name);
  }
  return name;
}

function loopUnderLabels(node) {
  if (node.type === 'LabeledStatement') return loopUnderLabels(node.body);
  return node.type === 'ForOfStatement' && node.await ? node : undefined;
}

const labelsOf = (node) => (node.label ? [node.label.name, ...labelsOf(node.body)] : []);
const lineBreaksOf = (text) => text.replace(/[^\n]/g, '');

class Rewriter {
  constructor(source) {
    this.source = source;
    this.name = nameUnusedIn(source);
  }

  // The outermost loops in `node`, each with its labels.
  #loopsIn(node) {
    if (loopUnderLabels(node)) return [node];
    if (!this.source.slice(node.start, node.end).includes('await')) return [];
    return childrenOf(node).flatMap((child) => this.#loopsIn(child));
  }

  textOf(node, start = node.start, end = node.end) {
    let text = '';
    let copied = start;
    for (const found of this.#loopsIn(node).sort((one, other) => one.start - other.start)) {
      text += this.source.slice(copied, found.start) + this.#rewrite(found);
      copied = found.end;
    }
    return text + this.source.slice(copied, end);
  }

  // The iterable is evaluated in the first pass, where the loop's variables are not yet set.
  // The engine lets a loop have only one label, so each label gets a loop of its own.
  #rewrite(labelled) {
    const { left, right, body } = loopUnderLabels(labelled);
    const labels = labelsOf(labelled);
    const between = (from, to) => this.source.slice(from, to);
    const marker = `/*loopjs ${originals.push(between(labelled.start, labelled.end)) - 1}*/`;
    const [run, error] = [`${this.name}run`, `${this.name}error`];
    const binding = `${this.textOf(left)} = ${run}.value`;
    return [
      `${marker}{ const ${run} = new ${this.name}(); try { `,
      labels.map((label) => `${label}: for (;;) { `).join('') || 'for (;;) { ',
      lineBreaksOf(between(labelled.start, left.start) + between(left.end, right.start)),
      `if (!${run}.started) ${run}.start((${this.textOf(right)})); `,
      `if (!${run}.accept(await ${run}.next())) break; `,
      left.type === 'VariableDeclaration' ? `${binding};` : `(${binding});`,
      lineBreaksOf(between(right.end, body.start)),
      ` { ${this.textOf(body)} } }${' break; }'.repeat(labels.slice(1).length)} } `,
      `catch (${error}) { try { if (${run}.mustClose()) await ${run}.close(); } catch {} `,
      `throw ${error}; } `,
      `finally { if (${run}.mustClose()) ${run}.closed(await ${run}.close()); } }${marker}`,
    ].join('');
  }
}

const rewriteLoops = (source, program) => new Rewriter(source).textOf(program, 0, source.length);

module.exports = { rewriteLoops };
