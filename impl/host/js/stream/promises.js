const { finished: watchEnd, isStream } = require('internal/stream/finished');
const { isIterable, runPipeline } = require('internal/stream/pipeline');

function finished(stream, options) {
  return new Promise((resolve, reject) => {
    const stopWatching = watchEnd(stream, options, (error) => {
      if (options?.cleanup) stopWatching();
      if (error) reject(error);
      else resolve();
    });
  });
}

function pipeline(...stages) {
  return new Promise((resolve, reject) => {
    const last = stages.at(-1);
    const hasOptions = last && typeof last === 'object' && !isStream(last) && !isIterable(last);
    const options = hasOptions ? stages.pop() : {};
    runPipeline(stages, (error, value) => (error ? reject(error) : resolve(value)), options);
  });
}

module.exports = { finished, pipeline };
