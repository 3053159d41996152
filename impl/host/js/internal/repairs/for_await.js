// When a `for await` loop is left early, the engine calls the iterator's return() and goes on
// without awaiting it. So each loop is rewritten, on the same lines, to hide that method from the
// engine and to await it in a `finally`.

const { defineHidden } = require('internal/properties');
const { statementEnd, tokenize } = require('internal/repairs/tokens');

const BEFORE = "{ const $loop = new globalThis[Symbol.for('loopjs.loop')](); try { ";
const AFTER =
  ' } } catch ($error) { if ($loop.close) try { await $loop.end(); } catch {} throw $error; }' +
  ' finally { if ($loop.close) $loop.check(await $loop.end()); } }';

function awaitingValue(step) {
  try {
    const { done, value } = step();
    return Promise.resolve(value).then((awaited) => ({ value: awaited, done }));
  } catch (error) {
    return Promise.reject(error);
  }
}

function fromSync(iterator) {
  const close = () =>
    iterator.return ? awaitingValue(() => iterator.return()) : Promise.resolve({});
  return { next: () => awaitingValue(() => iterator.next()), return: close };
}

// One run of one loop.
class Loop {
  // Set once the engine wants to close an iterator that can be closed.
  close;
  // Whether the body has begun since the last next(). The engine also closes a finished iterator.
  inBody = false;

  watch(iterable) {
    const isAsync = iterable?.[Symbol.asyncIterator];
    if (!isAsync && !iterable?.[Symbol.iterator])
      throw new TypeError('value is not async iterable');
    const iterator = isAsync
      ? iterable[Symbol.asyncIterator]()
      : fromSync(iterable[Symbol.iterator]());
    const noteClose = () => {
      if (this.inBody) this.close = iterator.return?.bind(iterator);
    };
    const next = () => {
      this.inBody = false;
      return iterator.next();
    };
    const watched = Object.defineProperty({ next }, 'return', {
      get: noteClose,
    });
    return { [Symbol.asyncIterator]: () => watched };
  }

  end() {
    const { close } = this;
    this.close = undefined;
    return close();
  }

  check(result) {
    if (Object(result) !== result)
      throw new TypeError(`Iterator result ${String(result)} is not an object`);
  }
}
defineHidden(globalThis, Symbol.for('loopjs.loop'), Loop);

// The [position, text] pairs for the loop whose `for` is the token at `index`.
function insertionsFor(tokens, index) {
  const head = tokens[index + 2];
  let keyword = index + 3;
  while (tokens[keyword].text !== 'of') keyword = (tokens[keyword].closer ?? keyword) + 1;
  // A label must stay on the loop itself. After `case` or `default` a colon ends no label.
  let first = index;
  const isLabel = (at) =>
    tokens[at + 1]?.text === ':' &&
    tokens[at].text !== 'default' &&
    [';', '{', '}', ')', undefined].includes(tokens[at - 1]?.text);
  if (isLabel(index - 2)) first -= 2;
  return [
    [tokens[first].start, BEFORE],
    [tokens[keyword].end, ' $loop.watch('],
    [tokens[head.closer].start, ')'],
    [tokens[head.closer].end, ' { $loop.inBody = true; '],
    [tokens[statementEnd(tokens, index)].end, AFTER],
  ];
}

// Throws on a source whose brackets do not match.
function rewriteLoops(source) {
  const tokens = tokenize(source);
  const insertions = tokens.flatMap(({ text }, index) =>
    text === 'for' && tokens[index + 1]?.text === 'await' ? insertionsFor(tokens, index) : [],
  );
  // The sort is stable, so where one loop ends and the next begins, the end comes first.
  insertions.sort(([one], [other]) => one - other);
  const pieces = insertions.map(
    ([at, text], index) => source.slice(insertions[index - 1]?.[0] ?? 0, at) + text,
  );
  return pieces.join('') + source.slice(insertions.at(-1)?.[0] ?? 0);
}

module.exports = { rewriteLoops };
