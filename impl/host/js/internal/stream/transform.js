// A duplex stream whose output is computed from its input.

const { inherit } = require('internal/inherit');
const { ioError } = require('internal/io_errors');
const { Duplex } = require('internal/stream/classes');

const kHeldWrite = Symbol('held write');

function flushAndEnd(callback) {
  const end = (error, last) => {
    if (error) return callback ? callback(error) : this.destroy(error);
    if (last != null) this.push(last);
    this.push(null);
    callback?.();
  };
  if (typeof this._flush === 'function' && !this.destroyed) this._flush(end);
  else end();
}

function Transform(options) {
  if (!(this instanceof Transform)) return new Transform(options);
  Duplex.call(this, options);
  if (this.readableHighWaterMark === 0) {
    this._writableState.highWaterMark = options.writableHighWaterMark || 0;
  }
  this._readableState.sync = false;
  this[kHeldWrite] = null;
  if (typeof options?.transform === 'function') this._transform = options.transform;
  if (typeof options?.flush === 'function') this._flush = options.flush;
  // A user's own _final() takes the place of ours, and the flush then follows it.
  this.on('prefinish', () => this._final !== flushAndEnd && flushAndEnd.call(this));
}

inherit(Transform, Duplex, {
  _final: flushAndEnd,
  _transform() {
    throw ioError('ERR_METHOD_NOT_IMPLEMENTED', '_transform()');
  },
  _write(chunk, encoding, callback) {
    const output = this._readableState;
    const lengthBefore = output.length;
    this._transform(chunk, encoding, (error, result) => {
      if (error) return callback(error);
      if (result != null) this.push(result);
      if (output.ended) return process.nextTick(callback);
      const filled = output.length !== lengthBefore && output.length >= output.highWaterMark;
      if (filled && !this._writableState.ended) this[kHeldWrite] = callback;
      else callback();
    });
  },
  _read() {
    const held = this[kHeldWrite];
    this[kHeldWrite] = null;
    held?.();
  },
});

function PassThrough(options) {
  if (!(this instanceof PassThrough)) return new PassThrough(options);
  Transform.call(this, options);
}

inherit(PassThrough, Transform, {
  _transform(chunk, _encoding, callback) {
    callback(null, chunk);
  },
});

module.exports = { PassThrough, Transform };
