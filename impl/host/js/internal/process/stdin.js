// process.stdin.

const { declareUnsupported } = require('internal/unsupported');

const native = binding('stdio');

// A paused stream would go on reading until its buffer was full, and so keep the loop alive.
function stopIfPaused(stdin) {
  if (!stdin._handle?.reading || stdin.readableFlowing) return;
  stdin._readableState.reading = false;
  require('internal/net/socket').stopReading(stdin._handle);
}

function openPipe() {
  const { Socket } = require('internal/net/socket');
  const stdin = new Socket({ handle: native.openPipe(0), writable: false, manualStart: true });
  stdin.fd = 0;
  return stdin.on('pause', () => process.nextTick(stopIfPaused, stdin));
}

const kind = native.kindOf(0);
module.exports =
  kind === 'file'
    ? require('fs').createReadStream(undefined, { fd: 0, autoClose: false })
    : openPipe();
if (kind === 'terminal') {
  module.exports.isTTY = true;
  declareUnsupported(module.exports, 'process.stdin', 'setRawMode');
}
