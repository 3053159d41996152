// util.inspect, without colours.

const { layOut } = require('internal/inspect/layout');
const { showKey, showPrimitive } = require('internal/inspect/primitives');
const { customInspect } = require('internal/properties');

const defaultOptions = {
  showHidden: false,
  depth: 2,
  colors: false,
  customInspect: true,
  showProxy: false,
  maxArrayLength: 100,
  maxStringLength: 10000,
  breakLength: 80,
  compact: 3,
  sorted: false,
  getters: false,
  numericSeparator: false,
};

const isPrimitive = (value) =>
  value === null || (typeof value !== 'object' && typeof value !== 'function');

class Printer {
  indent = 0;
  // The objects being shown, outermost first.
  #path = [];
  #cycleNumbers = new Map();
  #lastLevel = 0;

  constructor(options) {
    this.options = options;
  }

  show(value) {
    if (isPrimitive(value)) return showPrimitive(value, this.options, this.indent);
    const custom = this.options.customInspect ? this.#showCustom(value) : undefined;
    if (custom !== undefined) return custom;
    if (!this.#path.includes(value)) return this.#showObject(value);
    if (!this.#cycleNumbers.has(value)) this.#cycleNumbers.set(value, this.#cycleNumbers.size + 1);
    return `[Circular *${this.#cycleNumbers.get(value)}]`;
  }

  nested(value) {
    this.indent += 2;
    const text = this.show(value);
    this.indent -= 2;
    return text;
  }

  // Runs no getter unless the options ask for it.
  valueAt(object, key) {
    const { get, set, value } = Object.getOwnPropertyDescriptor(object, key);
    if (!get && !set) return this.nested(value);
    const kind = [get && 'Getter', set && 'Setter'].filter(Boolean).join('/');
    return get && this.options.getters ? `[${kind}: ${this.nested(object[key])}]` : `[${kind}]`;
  }

  #depthLeft() {
    return (this.options.depth ?? Infinity) - this.#path.length;
  }

  #showCustom(value) {
    const method = value[customInspect];
    if (
      typeof method !== 'function' ||
      method === inspect ||
      value.constructor?.prototype === value
    )
      return undefined;
    const depth = this.options.depth === null ? null : this.#depthLeft();
    const result = method.call(
      value,
      depth,
      { ...this.options, depth, stylize: (text) => text },
      inspect,
    );
    if (result === value) return undefined;
    if (typeof result !== 'string') return this.show(result);
    return result.replaceAll('\n', `\n${' '.repeat(this.indent)}`);
  }

  #keysOf(value, { hides, extraKeys = [] }) {
    // A typed array's own keys are as many as its items.
    if (ArrayBuffer.isView(value) && value.length > 1000) return [];
    const isShown = (key) =>
      this.options.showHidden || Object.prototype.propertyIsEnumerable.call(value, key);
    const keys = Reflect.ownKeys(value).filter((key) => !hides?.(key) && isShown(key));
    return [...new Set([...keys, ...extraKeys])];
  }

  #showObject(value) {
    const { shapeOf, summaryOf } = require('internal/inspect/shapes');
    const shape = shapeOf(value, this);
    const keys = this.#keysOf(value, shape);
    const isEmpty =
      keys.length === 0 && (shape.entries === undefined || (value.length ?? value.size) === 0);
    if (isEmpty) return shape.bare ? shape.base : shape.open + shape.close;
    if (this.#depthLeft() < 0) return summaryOf(value);

    const level = this.#path.length;
    this.#lastLevel = level;
    this.#path.push(value);
    const entries = shape.entries?.() ?? [];
    const properties = keys.map((key) => {
      const enumerable = Object.prototype.propertyIsEnumerable.call(value, key);
      return `${showKey(key, enumerable)}: ${this.valueAt(value, key)}`;
    });
    this.#path.pop();

    const { sorted } = this.options;
    const all = [...entries, ...properties];
    const order = typeof sorted === 'function' ? sorted : undefined;
    const ordered = shape.list ? [...entries, ...properties.toSorted(order)] : all.toSorted(order);
    if (this.#cycleNumbers.has(value)) {
      shape.base = `<ref *${this.#cycleNumbers.get(value)}> ${shape.base ?? ''}`.trimEnd();
    }
    if (shape.list && properties.length > 0) shape.list.alignsRight = false;
    return layOut(
      shape,
      sorted ? ordered : all,
      this.indent,
      this.#lastLevel - level,
      this.options,
    );
  }
}

function inspect(value, options, depth) {
  const given = typeof options === 'object' ? options : { showHidden: options === true };
  const merged = { ...defaultOptions, ...given };
  if (depth !== undefined) merged.depth = depth;
  return new Printer(merged).show(value);
}

inspect.custom = customInspect;
Object.defineProperty(inspect, 'defaultOptions', {
  get: () => defaultOptions,
  set: (options) => Object.assign(defaultOptions, options),
});

module.exports = { inspect };
