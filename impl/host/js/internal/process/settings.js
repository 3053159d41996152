// The flags of the command line and of NODE_OPTIONS, by their long names.

const { settings } = binding('process');

const valuesOf = (flag) => settings.filter(([name]) => name === flag).map(([, value]) => value);

module.exports = {
  isSet: (flag) => valuesOf(flag).length > 0,
  lastValueOf: (flag) => valuesOf(flag).at(-1),
  valuesOf,
};
