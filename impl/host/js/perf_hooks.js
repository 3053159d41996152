const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

const { elapsedMs } = binding('process');

const performance = { now: elapsedMs, timeOrigin: Date.now() - elapsedMs() };
declareUnsupported(
  performance,
  'performance',
  `addEventListener clearMarks clearMeasures clearResourceTimings dispatchEvent
   eventLoopUtilization getEntries getEntriesByName getEntriesByType mark markResourceTiming
   measure removeEventListener setResourceTimingBufferSize timerify toJSON`,
);

module.exports = { performance };
declareUnsupported(
  module.exports,
  'perf_hooks',
  `Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
   PerformanceObserverEntryList PerformanceResourceTiming createHistogram eventLoopUtilization
   monitorEventLoopDelay timerify`,
);
declareUnsupportedValues(module.exports, 'perf_hooks', 'constants');
declareUnsupportedValues(performance, 'performance', 'nodeTiming onresourcetimingbufferfull');
