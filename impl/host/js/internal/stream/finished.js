// Watching for the end of a stream, and ending one from outside.

const { abortError, onAbort } = require('internal/aborting');
const { invalidArgType } = require('internal/errors');
const { ioError } = require('internal/io_errors');
const { validateAbortSignal, validateFunction, validateObject } = require('internal/validators');
const { kLife } = require('internal/stream/lifecycle');

const isStream = (value) =>
  typeof value?.on === 'function' &&
  (typeof value.write === 'function' || typeof value.pipe === 'function');
const isClientRequest = (stream) => Boolean(stream?.setHeader && stream.abort);

const hasReadSide = (stream) =>
  isStream(stream) &&
  typeof stream.pipe === 'function' &&
  (stream._readableState?.enabled ?? !stream._writableState);
const hasWriteSide = (stream) =>
  typeof stream.write === 'function' && (stream._writableState?.enabled ?? !stream._readableState);

// Whether all was read or written, even if the event that says so is still to come.
function allRead({ _readableState: side }) {
  return Boolean(side && !side.errored && (side.endEmitted || (side.ended && side.length === 0)));
}

function allWritten(stream) {
  const side = stream._writableState;
  if (stream.writableFinished === true) return true;
  return Boolean(side && !side.errored && side.ended && side.length === 0);
}

class EndWatcher {
  #listeners = [];
  #forgetSignal;

  constructor(stream, options, callback) {
    this.stream = stream;
    this.callback = callback;
    this.reads = options.readable ?? hasReadSide(stream);
    this.writes = options.writable ?? hasWriteSide(stream);
    this.readDone = allRead(stream);
    this.writeDone = allWritten(stream);
    const life = stream[kLife];
    const closesItself = life
      ? life.autoDestroy && life.emitClose && !life.closed
      : typeof stream.writeHead === 'function';
    this.awaitsClose =
      closesItself && this.reads === hasReadSide(stream) && this.writes === hasWriteSide(stream);
  }

  #listen(event, listener) {
    this.#listeners.push([event, listener]);
    this.stream.on(event, listener);
  }

  start({ error: hearsErrors, signal }) {
    const { stream } = this;
    const onClose = () => this.#onClose();
    if (isClientRequest(stream)) this.#listen('abort', onClose);
    if (!this.awaitsClose && typeof stream.aborted === 'boolean') this.#listen('aborted', onClose);
    this.#listen('end', () => this.#onSideDone('readDone', stream.writable && !this.writes));
    this.#listen('finish', () => this.#onSideDone('writeDone', stream.readable && !this.reads));
    if (hearsErrors !== false) this.#listen('error', (error) => this.#report(error));
    this.#listen('close', onClose);

    if (stream.closed) return process.nextTick(onClose);
    if (this.#endedEarlier()) process.nextTick(() => this.#report(stream[kLife]?.errored));
    if (!signal) return;
    const abort = () => {
      const { callback } = this;
      this.stop();
      callback?.call(stream, abortError(signal));
    };
    if (signal.aborted) process.nextTick(abort);
    else this.#forgetSignal = onAbort(signal, abort);
  }

  stop() {
    this.callback = null;
    for (const [event, listener] of this.#listeners) this.stream.removeListener(event, listener);
  }

  #endedEarlier() {
    const { stream, awaitsClose } = this;
    if (stream[kLife]?.errorEmitted) return !awaitsClose;
    const nothingToWrite = this.writeDone || stream.writable === false;
    const nothingToRead = this.readDone || stream.readable === false;
    if (!this.reads && (!awaitsClose || stream.readable) && nothingToWrite) {
      if (!stream._writableState?.owed) return true;
    }
    if (!this.writes && (!awaitsClose || stream.writable) && nothingToRead) return true;
    return Boolean(stream._readableState && stream.req && stream.aborted);
  }

  #onSideDone(flag, unwatchedSideIsOpen) {
    this[flag] = true;
    if (this.stream.destroyed) this.awaitsClose = false;
    if (this.awaitsClose && !unwatchedSideIsOpen) return;
    if ((!this.reads || this.readDone) && (!this.writes || this.writeDone)) this.#report();
  }

  #onClose() {
    const { stream } = this;
    const unread = this.reads && !this.readDone && Boolean(stream.pause) && !allRead(stream);
    const unwritten = this.writes && !this.writeDone && !allWritten(stream);
    const cutShort = unread || unwritten;
    this.#report(stream[kLife]?.errored ?? (cutShort && ioError('ERR_STREAM_PREMATURE_CLOSE')));
  }

  #report(error) {
    const { callback } = this;
    this.callback = null;
    this.#forgetSignal?.();
    if (error) callback?.call(this.stream, error);
    else callback?.call(this.stream);
  }
}

function checkStream(stream) {
  if (isStream(stream)) return;
  throw invalidArgType('stream', ['ReadableStream', 'WritableStream', 'Stream'], stream);
}

// Returns a function that removes the listeners.
function finished(stream, ...rest) {
  const [options, callback] = rest.length === 1 ? [{}, rest[0]] : [rest[0] ?? {}, rest[1]];
  validateObject(options, 'options');
  validateFunction(callback, 'callback');
  validateAbortSignal(options.signal, 'options.signal');
  checkStream(stream);
  const watcher = new EndWatcher(stream, options, callback);
  watcher.start(options);
  return () => watcher.stop();
}

function addAbortSignal(signal, stream) {
  validateAbortSignal(signal ?? null, 'signal');
  checkStream(stream);
  const abort = () => stream.destroy(abortError(signal));
  if (signal.aborted) abort();
  else finished(stream, onAbort(signal, abort));
  return stream;
}

// Destroys a stream that its consumer has left. A server's request spares its socket, which the
// response still needs.
function abandon(stream, cause) {
  if (stream.destroyed) return;
  const unfinished = stream.readable || (stream.writable && !stream.writableEnded);
  const error = cause ?? (unfinished ? abortError() : null);
  if (isClientRequest(stream)) return stream.abort();
  if (isClientRequest(stream.req)) return stream.req.abort();
  if (typeof stream.httpVersion === 'string') stream.socket = null;
  stream.destroy?.(error);
}

module.exports = { abandon, addAbortSignal, finished, hasReadSide, isStream };
