const { missingArgs } = require('internal/errors');
const { customInspect, defineHidden, defineTag } = require('internal/properties');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');
const { validateObject } = require('internal/validators');

// What an EventTarget reads and writes while it dispatches.
const STATE = Symbol('state');

class Event {
  static NONE = 0;
  static AT_TARGET = 2;

  constructor(...args) {
    if (args.length === 0) throw missingArgs('type');
    const options = args[1] ?? {};
    validateObject(options, 'options');
    const timeStamp = binding('process').elapsedMs();
    const state = { type: `${args[0]}`, timeStamp, target: null, currentTarget: null };
    for (const flag of ['bubbles', 'cancelable', 'composed']) state[flag] = Boolean(options[flag]);
    defineHidden(this, STATE, {
      ...state,
      defaultPrevented: false,
      isTrusted: false,
      cancelBubble: false,
    });
  }

  get eventPhase() {
    return this.currentTarget === null ? Event.NONE : Event.AT_TARGET;
  }

  composedPath() {
    return this.currentTarget === null ? [] : [this.currentTarget];
  }

  preventDefault() {
    if (this.cancelable) this[STATE].defaultPrevented = true;
  }

  stopPropagation() {
    this[STATE].cancelBubble = true;
  }

  stopImmediatePropagation() {
    this.stopPropagation();
    this[STATE].stopped = true;
  }

  [customInspect](_depth, options, inspect) {
    const { type, defaultPrevented, cancelable, timeStamp } = this;
    return `${this.constructor.name} ${inspect({ type, defaultPrevented, cancelable, timeStamp }, options)}`;
  }
}

function exposeState(Class, names) {
  defineTag(Class);
  for (const name of names.split(' ')) {
    Object.defineProperty(Class.prototype, name, {
      get() {
        return this[STATE][name];
      },
      enumerable: true,
      configurable: true,
    });
  }
}

class CustomEvent extends Event {
  constructor(...args) {
    super(...args);
    this[STATE].detail = args[1]?.detail ?? null;
  }
}

class MessageEvent extends Event {
  constructor(...args) {
    super(...args);
    const { data = null, origin = '', lastEventId = '', source = null, ports = [] } = args[1] ?? {};
    Object.assign(this[STATE], { data, origin, lastEventId, source, ports });
  }
}

exposeState(
  Event,
  'type target currentTarget bubbles cancelable composed defaultPrevented isTrusted cancelBubble timeStamp',
);
exposeState(CustomEvent, 'detail');
exposeState(MessageEvent, 'data origin lastEventId source ports');
declareUnsupported(Event.prototype, 'event', 'initEvent');
declareUnsupportedValues(Event.prototype, 'event', 'returnValue srcElement');
declareUnsupportedValues(Event, 'Event', 'BUBBLING_PHASE CAPTURING_PHASE');

module.exports = { CustomEvent, Event, MessageEvent, STATE };
