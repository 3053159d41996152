const { illegalConstructor, invalidArgType } = require('internal/errors');
const { customInspect, defineTag } = require('internal/properties');
const { validateUint32 } = require('internal/validators');
const { DOMException } = require('internal/web/dom_exception');
const { Event, STATE } = require('internal/web/event');
const { EventTarget, LIMIT, ON_COUNT, defineHandler } = require('internal/web/event_target');

const OWN_CALL = Symbol('own call');

const defaultReason = () => new DOMException('This operation was aborted', 'AbortError');

let abort;

class AbortSignal extends EventTarget {
  #aborted = false;
  #reason;
  // Of a signal from any(): the plain signals behind it.
  #sources = null;
  // Those from any() that have a listener. They hear of an abort in the order that they got one.
  #followers = new Set();

  constructor(key) {
    if (key !== OWN_CALL) throw illegalConstructor();
    super();
    this[LIMIT] = 0;
  }

  get aborted() {
    this.#catchUp();
    return this.#aborted;
  }

  get reason() {
    this.#catchUp();
    return this.#reason;
  }

  throwIfAborted() {
    if (this.aborted) throw this.reason;
  }

  #mark(reason) {
    this.#aborted = true;
    this.#reason = reason;
  }

  #catchUp() {
    const source = this.#aborted ? undefined : this.#sources?.find((one) => one.#aborted);
    if (source) this.#mark(source.#reason);
  }

  [ON_COUNT](type, before) {
    if (type !== 'abort' || before > 0 || this.aborted) return;
    for (const source of this.#sources ?? []) source.#followers.add(this);
  }

  [customInspect]() {
    return `AbortSignal { aborted: ${this.aborted} }`;
  }

  static abort(reason = defaultReason()) {
    const signal = new AbortSignal(OWN_CALL);
    signal.#mark(reason);
    return signal;
  }

  static timeout(delay) {
    validateUint32(delay, 'delay');
    const signal = new AbortSignal(OWN_CALL);
    const expire = () =>
      abort(signal, new DOMException('The operation was aborted due to timeout', 'TimeoutError'));
    require('internal/timers').setUnrefTimeout(expire, delay);
    return signal;
  }

  static any(signals) {
    if (typeof signals?.[Symbol.iterator] !== 'function')
      throw invalidArgType('signals', 'Array', signals);
    const given = [...signals];
    given.forEach((one, index) => {
      if (!(one instanceof AbortSignal))
        throw invalidArgType(`signals[${index}]`, 'AbortSignal', one);
    });
    const signal = new AbortSignal(OWN_CALL);
    signal.#sources = given.flatMap((one) => one.#sources ?? one);
    const first = given.find((one) => one.aborted);
    if (first) signal.#mark(first.reason);
    return signal;
  }

  static {
    abort = (signal, reason) => {
      if (signal.#aborted) return;
      const affected = [signal, ...[...signal.#followers].filter((one) => !one.#aborted)];
      for (const one of affected) one.#mark(reason);
      for (const one of affected) {
        const event = new Event('abort');
        event[STATE].isTrusted = true;
        one.dispatchEvent(event);
      }
    };
  }
}
defineHandler(AbortSignal, 'abort');
defineTag(AbortSignal);

class AbortController {
  #signal = new AbortSignal(OWN_CALL);

  get signal() {
    return this.#signal;
  }

  abort(reason = defaultReason()) {
    abort(this.#signal, reason);
  }

  [customInspect](_depth, options, inspect) {
    return `AbortController ${inspect({ signal: this.#signal }, options)}`;
  }
}
defineTag(AbortController);

module.exports = { AbortController, AbortSignal };
