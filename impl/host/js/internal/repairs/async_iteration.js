// One run of a `for await` loop, in the steps that ECMAScript gives. The awaiting is left to the
// code that for_await.js writes.

const { apply } = Reflect;
const { asyncIterator, iterator: syncIterator } = Symbol;

function checked(result) {
  if (Object(result) === result) return result;
  throw new TypeError(`Iterator result ${String(result)} is not an object`);
}

async function withValueAwaited(step, onRejected) {
  const { done, value } = checked(step());
  try {
    return { value: await value, done };
  } catch (error) {
    if (!done) onRejected?.();
    throw error;
  }
}

function fromSync(iterator) {
  const { next } = iterator;
  const closeQuietly = () => {
    try {
      iterator.return?.();
    } catch {
      // The rejection is the error to report.
    }
  };
  return {
    next: () => withValueAwaited(() => apply(next, iterator, []), closeQuietly),
    return() {
      const close = iterator.return;
      if (close == null) return (async () => ({}))();
      return withValueAwaited(() => apply(close, iterator, []));
    },
  };
}

function iteratorOf(iterable) {
  const open = iterable?.[asyncIterator];
  if (open != null) return checked(apply(open, iterable, []));
  const openSync = iterable?.[syncIterator];
  if (typeof openSync !== 'function') throw new TypeError('value is not async iterable');
  return fromSync(checked(apply(openSync, iterable, [])));
}

class Iteration {
  started = false;
  value;
  #iterator;
  #next;
  #return;
  // Whether the last next() gave a value. Only then does leaving the loop close the iterator.
  #isOpen = false;

  start(iterable) {
    this.started = true;
    this.#iterator = iteratorOf(iterable);
    this.#next = this.#iterator.next;
  }

  next() {
    this.#isOpen = false;
    return apply(this.#next, this.#iterator, []);
  }

  accept(result) {
    if (checked(result).done) return false;
    this.value = result.value;
    this.#isOpen = true;
    return true;
  }

  mustClose() {
    if (!this.#isOpen) return false;
    this.#isOpen = false;
    this.#return = this.#iterator.return;
    return this.#return != null;
  }

  close() {
    return apply(this.#return, this.#iterator, []);
  }

  closed(result) {
    checked(result);
  }
}

module.exports = { Iteration };
