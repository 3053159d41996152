// What dns.lookup() and its promise form share.

const { invalidArgType } = require('internal/errors');
const { errorWith } = require('internal/io_errors');
const { isIP } = require('internal/net/addresses');
const { declareUnsupported, refuseOtherConstants } = require('internal/unsupported');
const { validateOneOf, validateString } = require('internal/validators');

const native = binding('dns');
const orders = ['verbatim', 'ipv4first', 'ipv6first'];
const failureCodes = { '-3001': 'EAI_AGAIN', '-3004': 'EAI_FAIL', '-3008': 'ENOTFOUND' };
let defaultOrder = 'verbatim';

function lookupOptions(given) {
  if (given != null && typeof given !== 'number' && typeof given !== 'object') {
    throw invalidArgType('options', ['integer', 'object'], given);
  }
  const options = typeof given === 'number' ? { family: given } : (given ?? {});
  const family = { IPv4: 4, IPv6: 6 }[options.family] ?? options.family ?? 0;
  validateOneOf(family, typeof given === 'number' ? 'family' : 'options.family', [0, 4, 6]);
  const usualOrder = { true: 'verbatim', false: 'ipv4first' }[options.verbatim] ?? defaultOrder;
  const order = options.order ?? usualOrder;
  validateOneOf(order, 'options.order', orders);
  return { family, order, hints: options.hints ?? 0, all: Boolean(options.all) };
}

// Returns the addresses if no lookup is needed. Otherwise `callback(error, addresses)` follows.
function startLookup(hostname, { family, order, hints, all }, callback) {
  if (!hostname) return all ? [] : [{ address: null, family: family === 6 ? 6 : 4 }];
  validateString(hostname, 'hostname');
  if (isIP(hostname)) return [{ address: hostname, family: isIP(hostname) }];
  native.lookup(hostname, family, hints, (result) => {
    if (typeof result === 'number') {
      const code = failureCodes[result];
      const details = { errno: result, code, syscall: 'getaddrinfo', hostname };
      return callback(errorWith(`getaddrinfo ${code} ${hostname}`, details));
    }
    const direction = { verbatim: 0, ipv4first: 1, ipv6first: -1 }[order];
    const addresses = result.map((address) => ({ address, family: isIP(address) }));
    callback(
      null,
      addresses.sort((one, other) => direction * (one.family - other.family)),
    );
  });
}

// Adds the members that `dns` and `dns/promises` both have.
function addSharedMembers(target, owner) {
  Object.assign(target, native, {
    lookup: target.lookup,
    getDefaultResultOrder: () => defaultOrder,
    setDefaultResultOrder(order) {
      validateOneOf(order, 'dnsOrder', orders);
      defaultOrder = order;
    },
  });
  const records = ' 4 6 Any Caa Cname Mx Naptr Ns Ptr Soa Srv Tlsa Txt'.split(' ');
  declareUnsupported(target, owner, records.map((record) => `resolve${record}`).join(' '));
  declareUnsupported(target, owner, 'Resolver getServers lookupService reverse setServers');
  refuseOtherConstants(target, owner);
}

module.exports = { addSharedMembers, lookupOptions, startLookup };
