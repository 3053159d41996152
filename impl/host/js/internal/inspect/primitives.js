// How util.inspect writes primitives and keys.

const ESCAPES = {
  '\b': '\\b',
  '\t': '\\t',
  '\n': '\\n',
  '\f': '\\f',
  '\r': '\\r',
  '\\': '\\\\',
  "'": "\\'",
};

function escapeCharacter(character) {
  const digits = character.charCodeAt(0).toString(16).toUpperCase();
  return (
    ESCAPES[character] ?? (digits.length > 2 ? `\\u${digits}` : `\\x${digits.padStart(2, '0')}`)
  );
}

function quote(text) {
  const usable = (mark) => !text.includes(mark) && !(mark === '`' && text.includes('${'));
  const mark = ["'", '"', '`'].find(usable) ?? "'";
  return (
    mark +
    text.replace(mark === "'" ? /[\p{Cc}\p{Cs}\\']/gu : /[\p{Cc}\p{Cs}\\]/gu, escapeCharacter) +
    mark
  );
}

const plural = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function showString(whole, options, indent) {
  const text = whole.slice(0, options.maxStringLength ?? Infinity);
  const trailer =
    text.length < whole.length ? `... ${plural(whole.length - text.length, 'more character')}` : '';
  const isLong =
    options.compact !== true && text.length > 16 && text.length > options.breakLength - indent - 4;
  const pieces = isLong ? text.split(/(?<=\n)/) : [text];
  return pieces.map(quote).join(` +\n${' '.repeat(indent + 2)}`) + trailer;
}

function showNumber(number, { numericSeparator } = {}) {
  const text = Object.is(number, -0) ? '-0' : String(number);
  const suffix = typeof number === 'bigint' ? 'n' : '';
  if (!numericSeparator || /[a-z]/.test(text)) return text + suffix;
  const [whole, fraction] = text.split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, '_');
  return (fraction ? `${grouped}.${fraction.replace(/\d{3}\B/g, '$&_')}` : grouped) + suffix;
}

function showPrimitive(value, options, indent = 0) {
  if (typeof value === 'string') return showString(value, options, indent);
  return typeof value === 'number' || typeof value === 'bigint'
    ? showNumber(value, options)
    : String(value);
}

function showKey(key, enumerable) {
  if (typeof key === 'symbol') return enumerable ? String(key) : `[${String(key)}]`;
  if (key === '__proto__') return "['__proto__']";
  if (!enumerable) return `[${key}]`;
  return /^[A-Za-z_][A-Za-z_0-9]*$/.test(key) ? key : quote(key);
}

module.exports = { plural, showKey, showNumber, showPrimitive };
