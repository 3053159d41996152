const { resultNames } = require('internal/properties');
const { validateFunction } = require('internal/validators');
const { addSharedMembers, lookupOptions, startLookup } = require('internal/net/lookup');

function lookup(hostname, ...rest) {
  const [given, callback] = typeof rest[0] === 'function' ? [undefined, rest[0]] : rest;
  validateFunction(callback, 'callback');
  const options = lookupOptions(given);
  const report = (error, addresses) => {
    if (error) callback(error);
    else if (options.all) callback(null, addresses);
    else callback(null, addresses[0].address, addresses[0].family);
  };
  const known = startLookup(hostname, options, report);
  if (known) process.nextTick(report, null, known);
  return {};
}

lookup[resultNames] = ['address', 'family'];

module.exports = {
  lookup,
  get promises() {
    return require('dns/promises');
  },
};
addSharedMembers(module.exports, 'dns');
