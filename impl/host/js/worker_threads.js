// Channels only: loopjs has one thread.

const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

module.exports = {
  isMainThread: true,
  isInternalThread: false,
  parentPort: null,
  threadId: 0,
  workerData: null,
  ...require('internal/web/ports'),
};
declareUnsupported(
  module.exports,
  'worker_threads',
  `BroadcastChannel Worker getEnvironmentData isMarkedAsUntransferable markAsUncloneable
   markAsUntransferable moveMessagePortToContext postMessageToThread setEnvironmentData`,
);
declareUnsupportedValues(
  module.exports,
  'worker_threads',
  'SHARE_ENV locks resourceLimits threadName',
);
