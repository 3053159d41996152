// Array.fromAsync, which the engine lacks, with the awaits that the standard gives it.

module.exports = async function fromAsync(items, map = undefined, self = undefined) {
  if (map !== undefined && typeof map !== 'function')
    throw new TypeError(`${map} is not a function`);
  const result = [];
  if ((items[Symbol.asyncIterator] ?? items[Symbol.iterator]) !== undefined) {
    for await (const item of items) {
      result.push(map ? await map.call(self, item, result.length) : item);
    }
    return result;
  }
  for (let index = 0; index < items.length; index++) {
    const item = await items[index];
    result.push(map ? await map.call(self, item, index) : item);
  }
  return result;
};
