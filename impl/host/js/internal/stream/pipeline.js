// stream.pipeline(): joins streams, iterables and generator functions, and fails them together.

const { abortError, onAbort } = require('internal/aborting');
const { invalidArgType } = require('internal/errors');
const { ioError } = require('internal/io_errors');
const { validateAbortSignal } = require('internal/validators');
const { abandon, finished, hasReadSide, isStream } = require('internal/stream/finished');
const { PassThrough } = require('internal/stream/transform');

const isIterable = (value) =>
  typeof (value?.[Symbol.asyncIterator] ?? value?.[Symbol.iterator]) === 'function';
const isEcho = (error) =>
  error.code === 'ERR_STREAM_PREMATURE_CLOSE' || error.name === 'AbortError';

class Pipeline {
  #controller = new AbortController();
  #destroyers = [];
  #releases = []; // A last stream that can still be read goes back to its owner without listeners.
  #running = 0;
  #error;
  #value;
  #forgetSignal;

  constructor(callback, { signal, end }) {
    this.callback = callback;
    this.signal = signal;
    this.endsLast = end !== false;
  }

  run(stages) {
    if (stages.length < 2) throw ioError('ERR_MISSING_ARGS', 'The "streams" argument');
    const { signal } = this;
    validateAbortSignal(signal, 'options.signal');
    const abort = () => this.#settle(abortError(signal));
    if (signal) this.#forgetSignal = onAbort(signal, abort);
    let output;
    for (const [index, stage] of stages.entries()) {
      const isLast = index === stages.length - 1;
      if (isStream(stage)) this.#guard(stage, index > 0, stages[index + 1]);
      if (index === 0) output = this.#source(stage);
      else if (typeof stage === 'function') output = this.#call(stage, output, isLast);
      else output = this.#connect(output, stage, isLast);
    }
    if (signal?.aborted) process.nextTick(abort);
    return output;
  }

  // Returns the callback with which one more part reports its end.
  #part() {
    this.#running++;
    return (error) => this.#settle(error, --this.#running === 0);
  }

  #settle(error, allDone = false) {
    if (error && (!this.#error || isEcho(this.#error))) this.#error = error;
    if (!this.#error && !allDone) return;
    while (this.#destroyers.length > 0) this.#destroyers.shift()(this.#error);
    this.#forgetSignal?.();
    this.#controller.abort();
    if (!allDone) return;
    if (!this.#error) for (const release of this.#releases) release();
    const { callback } = this;
    this.callback = null;
    if (callback) process.nextTick(callback, this.#error, this.#value);
  }

  #destroyOnFailure(stream, sides) {
    let done = false;
    stream.on('close', () => {
      done = true;
    });
    this.#destroyers.push((error) => {
      if (!done) abandon(stream, error ?? ioError('ERR_STREAM_DESTROYED', 'pipe'));
    });
    return finished(stream, sides, (error) => {
      done = !error;
    });
  }

  #guard(stream, writable, next) {
    if (next?.closed || next?.destroyed) throw ioError('ERR_STREAM_UNABLE_TO_PIPE');
    const releases = !next && stream.readable ? this.#releases : [];
    if (next || this.endsLast) {
      releases.push(this.#destroyOnFailure(stream, { readable: Boolean(next), writable }));
    }
    const onError = (error) => error && !isEcho(error) && this.#settle(error);
    stream.on('error', onError);
    releases.push(() => stream.removeListener('error', onError));
  }

  #source(stage) {
    const source = typeof stage === 'function' ? stage({ signal: this.#controller.signal }) : stage;
    if (isIterable(source) || hasReadSide(source)) return source;
    throw invalidArgType('source', ['function', 'Stream', 'Iterable', 'AsyncIterable'], source);
  }

  #call(stage, input, isLast) {
    const result = stage(input, { signal: this.#controller.signal });
    if (!result?.[Symbol.asyncIterator] && !(isLast && typeof result?.then === 'function')) {
      throw ioError('ERR_INVALID_RETURN_VALUE', isLast ? 'destination' : 'transform');
    }
    if (!isLast) return result;
    const output = new PassThrough({ objectMode: true });
    const done = this.#part();
    if (typeof result.then === 'function') {
      const onValue = (value) => {
        this.#value = value;
        if (value != null) output.write(value);
        if (this.endsLast) output.end();
        process.nextTick(done);
      };
      result.then(onValue, (error) => {
        output.destroy(error);
        process.nextTick(done, error);
      });
    } else {
      pump(result, output, this.endsLast, done);
    }
    this.#releases.push(this.#destroyOnFailure(output, { readable: false, writable: true }));
    return output;
  }

  #connect(source, destination, isLast) {
    if (!isStream(destination)) throw invalidArgType('stream', ['function', 'Stream'], destination);
    const ends = !isLast || this.endsLast;
    if (hasReadSide(source)) {
      const release = this.#pipe(source, destination, ends);
      if (isLast && destination.readable) this.#releases.push(release);
    } else {
      pump(source, destination, ends, this.#part());
    }
    return destination;
  }

  #pipe(source, destination, ends) {
    const [sourceDone, destinationDone] = [this.#part(), this.#part()];
    let ended = false;
    const end = () => {
      ended = true;
      destination.end();
    };
    destination.on('close', () => ended || this.#settle(ioError('ERR_STREAM_PREMATURE_CLOSE')));
    source.pipe(destination, { end: false });
    if (!ends) destinationDone();
    else if (source.readableEnded && !source.errored) process.nextTick(end);
    else source.once('end', end);
    finished(source, { readable: true, writable: false }, (error) => {
      // A source that closed with its last chunks still buffered may yet deliver them.
      const buffered = error && isEcho(error) && source._readableState?.ended && !source.errored;
      if (buffered) source.once('end', sourceDone).once('error', sourceDone);
      else sourceDone(error);
    });
    return finished(destination, { readable: false, writable: true }, destinationDone);
  }
}

async function pump(iterable, destination, ends, done) {
  let failure;
  let waiter;
  const wake = (error) => {
    failure ??= error;
    if (failure) waiter?.reject(failure);
    else waiter?.resolve();
    waiter = undefined;
  };
  const progress = () => {
    if (failure) return Promise.reject(failure);
    waiter = Promise.withResolvers();
    return waiter.promise;
  };
  destination.on('drain', wake);
  const stopWatching = finished(destination, { readable: false }, wake);
  try {
    if (destination.writableNeedDrain) await progress();
    for await (const chunk of iterable) {
      if (!destination.write(chunk)) await progress();
    }
    if (ends) {
      destination.end();
      await progress();
    }
    done();
  } catch (error) {
    done(error);
  }
  stopWatching();
  destination.off('drain', wake);
}

function runPipeline(stages, callback, options = {}) {
  const listed = stages.length === 1 && Array.isArray(stages[0]);
  return new Pipeline(callback, options).run(listed ? stages[0] : stages);
}

module.exports = { isIterable, runPipeline };
