const { declareUnsupported } = require('internal/errors');

const { elapsedMs } = binding('process');

const performance = { now: elapsedMs, timeOrigin: Date.now() - elapsedMs() };
declareUnsupported(
  performance,
  'performance',
  `clearMarks clearMeasures eventLoopUtilization getEntries getEntriesByName getEntriesByType mark
   measure timerify
   addEventListener clearResourceTimings dispatchEvent removeEventListener setResourceTimingBufferSize`,
);

module.exports = { performance };
declareUnsupported(
  module.exports,
  'perf_hooks',
  'PerformanceObserver createHistogram eventLoopUtilization monitorEventLoopDelay timerify',
);
