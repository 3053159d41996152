// What util.inspect shows for each kind of object, apart from its own properties.
//
// A shape is {base, open, close, bare, entries, list, hides}: the text before the brackets, the
// brackets, whether the base stands alone when there is nothing to bracket, a function that makes
// the entries, how a list's entries are aligned, and a test for keys not to show.

const { stackOf } = require('internal/language');
const { plural, showPrimitive } = require('internal/inspect/primitives');
const types = require('util/types');

// The class's name, or null when there is no prototype.
function classNameOf(value) {
  for (let holder = value; holder !== null; holder = Object.getPrototypeOf(holder)) {
    const Class = Object.getOwnPropertyDescriptor(holder, 'constructor')?.value;
    if (
      typeof Class === 'function' &&
      Class.name &&
      Object.prototype.isPrototypeOf.call(Class.prototype ?? {}, value)
    ) {
      return String(Class.name);
    }
  }
  return Object.getPrototypeOf(value) === null ? null : 'Object <Complex prototype>';
}

// Such as "Foo(2) [Map] ".
function labeller(value) {
  const name = classNameOf(value);
  const tag = value[Symbol.toStringTag];
  const showsTag =
    typeof tag === 'string' &&
    tag !== '' &&
    !Object.prototype.propertyIsEnumerable.call(value, Symbol.toStringTag);
  const label = (kind, size = '') => {
    const suffix = showsTag && tag !== (name ?? kind) ? `[${tag}] ` : '';
    return name === null
      ? `[${kind}${size}: null prototype] ${suffix}`
      : `${name}${size} ${suffix}`;
  };
  // Nothing where the brackets or the base say it all.
  label.unless = (kind, size) => (label(kind) === `${kind} ` ? '' : label(kind, size));
  return { name, label };
}

const isIndex = (key) => typeof key === 'string' && /^(0|[1-9]\d*)$/.test(key);

function limited(entries, shownCount, total) {
  return shownCount < total
    ? [...entries, `... ${plural(total - shownCount, 'more item')}`]
    : entries;
}

function listEntries(list, limit, printer) {
  const entries = [];
  let present;
  let index = 0;
  while (index < list.length && entries.length < limit) {
    if (Object.hasOwn(list, index)) {
      entries.push(printer.valueAt(list, index++));
      continue;
    }
    present ??= Object.keys(list).filter(isIndex).map(Number);
    const next = present.find((one) => one > index) ?? list.length;
    entries.push(`<${plural(next - index, 'empty item')}>`);
    index = next;
  }
  return limited(entries, index, list.length);
}

function listShape(list, prefix, printer) {
  const limit = printer.options.maxArrayLength ?? Infinity;
  const isNumeric = (item) => typeof item === 'number' || typeof item === 'bigint';
  const shown = Array.prototype.slice.call(list, 0, Math.min(limit, 1000));
  return {
    open: `${prefix}[`,
    close: ']',
    entries: () => listEntries(list, limit, printer),
    list: { alignsRight: shown.every(isNumeric), isTruncated: list.length > limit },
    hides: isIndex,
  };
}

const braces = (prefix, entries) => ({ open: `${prefix}{`, close: '}', entries });
const bare = (base, hides) => ({ base, open: '{', close: '}', bare: true, hides });

function collectionShape(items, prefix, printer, show) {
  const shown = items.slice(0, printer.options.maxArrayLength ?? Infinity);
  return braces(prefix, () => limited(shown.map(show), shown.length, items.length));
}

function functionBase(value, className) {
  const isClass = /^class\b/.test(Function.prototype.toString.call(value));
  if (isClass) {
    const parent = Object.getPrototypeOf(value)?.name;
    return `[class ${value.name || '(anonymous)'}${parent ? ` extends ${parent}` : ''}]`;
  }
  const kind = className?.endsWith('Function') ? className : 'Function';
  return `[${kind}${value.name ? `: ${value.name}` : ' (anonymous)'}]`;
}

function errorShape(error, className, indent) {
  let text = String(stackOf(error) || Error.prototype.toString.call(error));
  // A subclass that kept its parent's name is shown under its own.
  const name = String(error.name);
  if (
    className?.endsWith('Error') &&
    name.endsWith('Error') &&
    text.startsWith(name) &&
    !text.startsWith(className)
  ) {
    text =
      (className.includes(name) ? className : `${className} [${name}]`) + text.slice(name.length);
  }
  if (!text.includes('\n    at ')) text = `[${text}]`;
  const isRepeated = (key) =>
    ['name', 'message', 'stack'].includes(key) && text.includes(error[key]);
  const extraKeys = ['cause', 'errors'].filter((key) => Object.hasOwn(error, key));
  return { ...bare(text.replaceAll('\n', `\n${' '.repeat(indent)}`), isRepeated), extraKeys };
}

function promiseEntry(promise, printer) {
  const [state, result] = binding('values').promiseState(promise);
  if (state === 'pending') return '<pending>';
  return `${state === 'rejected' ? '<rejected> ' : ''}${printer.nested(result)}`;
}

function bufferEntries(buffer, limit) {
  if (buffer.detached) return ['(detached)', '[byteLength]: 0'];
  const shown = [...new Uint8Array(buffer).subarray(0, limit)];
  const digits = shown.map((byte) => byte.toString(16).padStart(2, '0')).join(' ');
  const rest = buffer.byteLength - shown.length;
  return [
    `[Uint8Contents]: <${digits}${rest > 0 ? ` ... ${plural(rest, 'more byte')}` : ''}>`,
    `[byteLength]: ${buffer.byteLength}`,
  ];
}

function boxShape(box, options) {
  const Box = [Number, String, Boolean, BigInt, Symbol].find(({ name }) =>
    types[`is${name}Object`](box),
  );
  return bare(
    `[${Box.name}: ${showPrimitive(Box.prototype.valueOf.call(box), options)}]`,
    Box === String ? isIndex : undefined,
  );
}

function shapeOf(value, printer) {
  const { name, label } = labeller(value);
  const { options } = printer;
  const nested = (item) => printer.nested(item);
  if (Array.isArray(value))
    return listShape(value, label.unless('Array', `(${value.length})`), printer);
  if (types.isTypedArray(value))
    return listShape(value, label('TypedArray', `(${value.length})`), printer);
  if (types.isArgumentsObject(value)) return braces('[Arguments] ');
  if (types.isSet(value)) {
    const items = [...Set.prototype.values.call(value)];
    return collectionShape(items, label('Set', `(${items.length})`), printer, nested);
  }
  if (types.isMap(value)) {
    const pairs = [...Map.prototype.entries.call(value)];
    return collectionShape(pairs, label('Map', `(${pairs.length})`), printer, (pair) =>
      pair.map(nested).join(' => '),
    );
  }
  if (typeof value === 'function') return bare(functionBase(value, name));
  if (types.isRegExp(value))
    return bare(label.unless('RegExp') + RegExp.prototype.toString.call(value));
  if (types.isDate(value))
    return bare(label.unless('Date') + (new Date(value).toJSON() ?? 'Invalid Date'));
  if (types.isNativeError(value) || value instanceof Error)
    return errorShape(value, name, printer.indent);
  if (types.isBoxedPrimitive(value)) return boxShape(value, options);
  if (types.isPromise(value)) return braces(label('Promise'), () => [promiseEntry(value, printer)]);
  if (types.isWeakMap(value) || types.isWeakSet(value))
    return braces(label('Object'), () => ['<items unknown>']);
  if (types.isAnyArrayBuffer(value)) {
    return braces(label('ArrayBuffer'), () =>
      bufferEntries(value, options.maxArrayLength ?? Infinity),
    );
  }
  return braces(label.unless(types.isModuleNamespaceObject(value) ? 'Module' : 'Object'));
}

// What stands for an object that lies too deep.
function summaryOf(value) {
  const { name, label } = labeller(value);
  const text = label(Array.isArray(value) ? 'Array' : 'Object').trimEnd();
  return name === null ? text : `[${text}]`;
}

module.exports = { shapeOf, summaryOf };
