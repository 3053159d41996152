// Puts an object's entries on one line, in columns, or one to a line, by Node's rules.

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

// Zero or one where the items are too wide, or too unequal, for columns.
function columnCount(widths, entryCount, indent, { breakLength, compact }) {
  const total = sum(widths);
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  if (widest * 3 + indent >= breakLength || (total / widest <= 5 && widest > 8)) return 0;
  // A character is about 2.5 times as high as it is wide, and the block should look square.
  const typical = Math.max(widest - 3 - Math.sqrt(widest - total / entryCount), 1);
  const square = Math.round(Math.sqrt(2.5 * typical * widths.length) / typical);
  return Math.min(square, Math.floor((breakLength - indent) / widest), compact * 4, 15);
}

// Joins short items into rows. The last entry stays apart if it says that more were left out.
function intoRows(entries, { alignsRight, isTruncated }, indent, options) {
  const items = isTruncated ? entries.slice(0, -1) : entries;
  const widths = items.map((item) => item.length + ', '.length);
  const columns = columnCount(widths, entries.length, indent, options);
  if (columns <= 1) return entries;

  const columnWidths = new Array(columns).fill(0);
  widths.forEach((width, index) => {
    columnWidths[index % columns] = Math.max(columnWidths[index % columns], width);
  });
  const rows = [];
  for (let start = 0; start < items.length; start += columns) {
    const cells = items.slice(start, start + columns).map((item, column) => {
      const cell = `${item}, `;
      return alignsRight ? cell.padStart(columnWidths[column]) : cell.padEnd(columnWidths[column]);
    });
    rows.push(cells.join('').trimEnd().slice(0, -1));
  }
  return isTruncated ? [...rows, entries.at(-1)] : rows;
}

// `shape` has the `base` text and the `open` and `close` brackets. `height` counts the levels of
// objects that the last nested one had below this.
function layOut(shape, entries, indent, height, options) {
  const { base = '', open, close, list } = shape;
  const { breakLength, compact } = options;
  const lead = base ? `${base} ${open}` : open;
  const mayGroup =
    list !== undefined && entries.length > 6 && typeof compact === 'number' && compact >= 1;
  const lines = mayGroup ? intoRows(entries, list, indent, options) : entries;

  if (lines === entries && (compact === true || height < compact)) {
    const margin = compact === true ? 0 : indent + open.length + base.length + 10 + entries.length;
    const fits = sum(entries.map((entry) => entry.length + 1)) + margin <= breakLength;
    const line = `${lead} ${entries.join(', ')} ${close}`;
    if (fits && !line.includes('\n')) return line;
  }
  const newLine = `\n${' '.repeat(indent)}`;
  return `${lead}${newLine}  ${lines.join(`,${newLine}  `)}${newLine}${close}`;
}

module.exports = { layOut };
