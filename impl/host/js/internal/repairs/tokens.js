// Splits a source into tokens, finely enough to find where statements begin and end.

const BLANK = /(?:\s+|\/\/.*|\/\*[\s\S]*?\*\/)*/y;
const WORD_OR_STRING = /[\p{ID_Continue}$#]+|'(?:\\[\s\S]|[^'\\])*'|"(?:\\[\s\S]|[^"\\])*"/uy;
const TEMPLATE_PART = /[`}](?:\\[\s\S]|\$(?!\{)|[^`\\$])*(?:`|\$\{)/y;
const PATTERN = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+\//y;
// After one of these a slash divides. After anything else it opens a regular expression.
const OPERAND =
  /^(?!(?:await|case|do|else|in|of|return|throw|typeof|void|yield)$).*[\p{ID_Continue}$)\]'"`]$/su;

function matchAt(pattern, source, start) {
  pattern.lastIndex = start;
  return pattern.exec(source)?.[0];
}

// Each is {text, start, end, onNewLine}. An opening bracket also has the index of its `closer`.
function tokenize(source) {
  const tokens = [];
  const open = [];
  for (let end = 0; ; ) {
    const blank = matchAt(BLANK, source, end);
    const start = end + blank.length;
    if (start >= source.length) return tokens;

    const first = source[start];
    let pattern = WORD_OR_STRING;
    if (first === '`' || (first === '}' && open.at(-1)?.text.endsWith('${')))
      pattern = TEMPLATE_PART;
    if (first === '/' && !OPERAND.test(tokens.at(-1)?.text ?? '')) pattern = PATTERN;
    const text = matchAt(pattern, source, start) ?? first;
    end = start + text.length;

    const token = { text, start, end, onNewLine: blank.includes('\n') };
    if (')]}'.includes(first) && open.length > 0) open.pop().closer = tokens.length;
    if ('([{'.includes(first) || (pattern === TEMPLATE_PART && text.endsWith('${')))
      open.push(token);
    tokens.push(token);
  }
}

const WORD = /^[\p{ID_Start}$_]/u;

// The index of the last token of the statement that begins at `first`.
function statementEnd(tokens, first) {
  const { text, closer } = tokens[first];
  if (text === '{') return closer;
  if (['for', 'if', 'switch', 'while'].includes(text)) {
    const head = tokens[first + (tokens[first + 1].text === 'await' ? 2 : 1)];
    const last = statementEnd(tokens, head.closer + 1);
    return text === 'if' && tokens[last + 1]?.text === 'else'
      ? statementEnd(tokens, last + 2)
      : last;
  }
  for (let index = first; ; index++) {
    while (tokens[index].closer !== undefined) index = tokens[index].closer;
    const next = tokens[index + 1];
    if (tokens[index].text === ';' || next === undefined || next.text === '}') return index;
    const continues =
      !next.onNewLine || !WORD.test(next.text) || ['catch', 'finally'].includes(next.text);
    if (!continues && (OPERAND.test(tokens[index].text) || tokens[index].text === '}'))
      return index;
  }
}

module.exports = { statementEnd, tokenize };
