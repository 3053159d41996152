const EventEmitter = require('events');
const { defineFromModule, defineHidden, defineLazy } = require('internal/properties');
const lifecycle = require('internal/process/lifecycle');
const { isSet } = require('internal/process/settings');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

const native = binding('process');

// The release whose behaviour loopjs follows.
const NODE_VERSION = '24.16.0';
const ARCHITECTURES = { x86_64: 'x64', amd64: 'x64', aarch64: 'arm64', i686: 'ia32' };

module.exports = process;

function Process() {}
Object.defineProperty(Process, 'name', { value: 'process' });
Object.setPrototypeOf(Process.prototype, EventEmitter.prototype);
Object.setPrototypeOf(process, Process.prototype);
defineHidden(process, Symbol.toStringTag, 'process');
EventEmitter.call(process);

Object.assign(process, {
  title: 'loopjs',
  version: `v${NODE_VERSION}`,
  versions: { node: NODE_VERSION, loopjs: native.version },
  release: { name: 'node' },
  config: { variables: {} },
  features: {},
  domain: null,
  arch: ARCHITECTURES[native.machine] ?? native.machine,
  platform: native.system.toLowerCase(),
  pid: native.pid,
  ppid: native.ppid,
  argv0: native.program,
  execArgv: native.nodeFlags,
  execPath: native.executablePath(),
  nextTick: require('internal/tasks').nextTick,
  abort: native.abort,
  cwd: native.cwd,
  getuid: () => native.uid,
  getgid: () => native.gid,
  getActiveResourcesInfo: native.activeResources,
  uptime: () => native.elapsedMs() / 1000,
});
process.argv = [process.execPath, ...native.programArguments];
lifecycle.install();

defineFromModule(process, 'internal/process/warnings', ['emitWarning']);
defineFromModule(process, 'internal/process/signals', ['kill', '_kill']);
defineFromModule(process, 'internal/process/system', [
  '_rawDebug',
  'chdir',
  'cpuUsage',
  'env',
  'hrtime',
  'memoryUsage',
  'ref',
  'unref',
]);
defineFromModule(process, 'internal/modules/builtin', ['getBuiltinModule']);
defineLazy(process, 'stdout', () => require('internal/process/output').streamFor(1));
defineLazy(process, 'stderr', () => require('internal/process/output').streamFor(2));
defineLazy(process, 'stdin', () => require('internal/process/stdin'), false);

const OUTSIDE_SURFACE = `_getActiveHandles _getActiveRequests _tickCallback availableMemory binding
  constrainedMemory dlopen execve getegid geteuid getgroups initgroups loadEnvFile openStdin
  resourceUsage setSourceMapsEnabled setegid seteuid setgid setgroups setuid threadCpuUsage umask`;
declareUnsupported(process, 'process', OUTSIDE_SURFACE);
declareUnsupportedValues(
  process,
  'process',
  'allowedNodeEnvironmentFlags debugPort finalization moduleLoadList report sourceMapsEnabled',
);

const FLAG_PROPERTIES = {
  '--no-deprecation': 'noDeprecation',
  '--no-warnings': 'noProcessWarnings',
  '--throw-deprecation': 'throwDeprecation',
  '--trace-deprecation': 'traceDeprecation',
  '--trace-warnings': 'traceProcessWarnings',
};
for (const [flag, property] of Object.entries(FLAG_PROPERTIES)) {
  if (isSet(flag)) process[property] = true;
}

const isSignal = (name) =>
  typeof name === 'string' && Object.hasOwn(binding('signals').numbers, name);
process.on('newListener', (name) => {
  if (isSignal(name)) require('internal/process/signals').watch(name);
  if (name === 'multipleResolves')
    throw require('internal/errors').unsupported(`The ${name} event`);
});
process.on('removeListener', (name) => {
  if (isSignal(name)) require('internal/process/signals').unwatchIfUnheard(name);
});
if (!isSet('--no-warnings') && native.variable('NODE_NO_WARNINGS') !== '1') {
  process.on('warning', function onWarning(warning) {
    require('internal/process/warnings').printWarning(warning);
  });
}
