// Streams as iterators, and iterators as streams. Each `await` here is one that scripts can count.

const { invalidArgType } = require('internal/errors');
const { ioError } = require('internal/io_errors');
const { Readable } = require('internal/stream/classes');
const { abandon, finished } = require('internal/stream/finished');

async function* chunksOf(stream, options) {
  let wake = null;
  let over = false;
  let failure;
  const onChange = () => wake?.();
  const sleep = (resolve) => {
    wake = resolve;
  };
  stream.on('readable', onChange);
  const stopWatching = finished(stream, { writable: false }, (error) => {
    over = true;
    failure = error;
    onChange();
  });
  try {
    for (;;) {
      const chunk = stream.destroyed ? null : stream.read();
      if (chunk !== null) yield chunk;
      else if (failure) throw failure;
      else if (over) return;
      else await new Promise(sleep);
    }
  } finally {
    const keep = !failure && options?.destroyOnReturn === false;
    if (keep || (over && !stream._readableState.life.autoDestroy)) {
      stream.off('readable', onChange);
      stopWatching();
    } else {
      abandon(stream);
    }
  }
}

async function closeIterator(iterator, error) {
  if (error != null && typeof iterator.throw === 'function') {
    const last = await iterator.throw(error);
    await last.value;
    if (last.done) return;
  }
  if (typeof iterator.return === 'function') await (await iterator.return()).value;
}

function readableFrom(iterable, options) {
  if (typeof iterable === 'string' || iterable instanceof Buffer) {
    const read = function () {
      this.push(iterable);
      this.push(null);
    };
    return new Readable({ objectMode: true, ...options, read });
  }
  const isAsync = Boolean(iterable?.[Symbol.asyncIterator]);
  const iterator = iterable?.[isAsync ? Symbol.asyncIterator : Symbol.iterator]?.();
  if (!iterator) throw invalidArgType('iterable', ['Iterable'], iterable);

  const stream = new Readable({ objectMode: true, highWaterMark: 1, ...options });
  let pulling = false;
  stream._read = async () => {
    if (pulling) return;
    pulling = true;
    try {
      for (let more = true; more; ) {
        const step = isAsync ? await iterator.next() : iterator.next();
        if (step.done) return void stream.push(null);
        const isPromise = !isAsync && typeof step.value?.then === 'function';
        const value = isPromise ? await step.value : step.value;
        if (value === null) throw ioError('ERR_STREAM_NULL_VALUES');
        more = stream.push(value);
      }
      pulling = false;
    } catch (error) {
      stream.destroy(error);
    }
  };
  const ownDestroy = stream._destroy;
  stream._destroy = (cause, callback) =>
    ownDestroy.call(stream, cause, (ownError) => {
      const error = ownError || cause;
      closeIterator(iterator, error).then(
        () => process.nextTick(callback, error),
        (closeError) => process.nextTick(callback, closeError),
      );
    });
  return stream;
}

module.exports = { chunksOf, readableFrom };
