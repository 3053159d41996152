const { addSharedMembers, lookupOptions, startLookup } = require('internal/net/lookup');

exports.lookup = function lookup(hostname, given) {
  const options = lookupOptions(given);
  const { promise, resolve, reject } = Promise.withResolvers();
  const report = (error, addresses) =>
    error ? reject(error) : resolve(options.all ? addresses : addresses[0]);
  const known = startLookup(hostname, options, report);
  if (known) report(null, known);
  return promise;
};
addSharedMembers(exports, 'dns.promises');
