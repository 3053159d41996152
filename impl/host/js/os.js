const { statuses } = require('internal/system_errors');
const {
  declareUnsupported,
  declareUnsupportedValues,
  refuseOtherConstants,
} = require('internal/unsupported');

const { describe } = binding('system');

function tmpdir() {
  const { TMPDIR, TMP, TEMP } = process.env;
  return (TMPDIR || TMP || TEMP || '/tmp').replace(/(?<=.)\/$/, '');
}

module.exports = {
  EOL: '\n',
  devNull: '/dev/null',
  constants: {
    signals: { ...binding('signals').numbers },
    errno: Object.fromEntries(Object.entries(statuses).map(([name, status]) => [name, -status])),
  },
  arch: () => process.arch,
  availableParallelism: () => describe().cores,
  endianness: () => (new Uint8Array(Uint16Array.of(1).buffer)[0] ? 'LE' : 'BE'),
  hostname: () => describe().hostname,
  machine: () => describe().machine,
  platform: () => process.platform,
  release: () => describe().release,
  tmpdir,
  type: () => describe().type,
};
declareUnsupported(
  module.exports,
  'os',
  `cpus freemem getPriority homedir loadavg networkInterfaces setPriority totalmem uptime userInfo
   version`,
);
const { constants } = module.exports;
declareUnsupportedValues(constants, 'os.constants', 'UV_UDP_REUSEADDR dlopen priority');
declareUnsupportedValues(constants.signals, 'os.constants.signals', 'SIGPOLL SIGPWR SIGSTKFLT');
refuseOtherConstants(constants.errno, 'os.constants.errno');
