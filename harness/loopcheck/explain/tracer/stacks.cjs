// Finds out which line of the script, and which function of Node's, is making a call.

const MOST_FRAMES = 60;
const HOOK_FILES = /^node:(internal\/)?(async|promise)_hooks$/;

function callSites() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.prepareStackTrace = (_error, sites) => sites;
  Error.stackTraceLimit = MOST_FRAMES;
  const holder = {};
  Error.captureStackTrace(holder);
  const sites = holder.stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  // V8 skips prepareStackTrace while it is formatting another stack.
  return Array.isArray(sites) ? sites : [];
}

const fileOf = (site) => site.getFileName() ?? '';
const isTracers = (site) => fileOf(site).startsWith(__dirname) || HOOK_FILES.test(fileOf(site));
const isNodes = (site) => fileOf(site).startsWith('node:');
const isScripts = (site) => /^(file:|\/)/.test(fileOf(site));

const frameText = (site) =>
  `    at ${site.getFunctionName() || '<anonymous>'} (${fileOf(site)}:${site.getLineNumber()}:0)\n`;

function origin() {
  const sites = callSites().filter((site) => !site.isAsync() && !isTracers(site));
  const first = sites.findIndex(isScripts);
  const callees = first < 0 ? sites : sites.slice(0, first);
  const inNode = callees.filter(isNodes);
  return {
    // The script's frames, or '' if there are none.
    stack: sites.filter(isScripts).map(frameText).join(''),
    // The function of Node's that the script called, if it has not returned.
    operation: (first >= 0 && inNode.at(-1)?.getFunctionName()) || '',
    // The same for a built-in of the language, such as Promise.all.
    builtIn: (first >= 0 && callees.at(-1)?.getFunctionName()) || '',
    // The innermost frame, if that is in Node's own library.
    nodeFrame: inNode[0] && { file: fileOf(inNode[0]), line: inNode[0].getLineNumber() },
  };
}

module.exports = { origin };
