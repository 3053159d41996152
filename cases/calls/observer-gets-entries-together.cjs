// claim: Marks of one drain reach an observer together, from an immediate queued by the first.
// rules: CALL-6
// needs: immediates, next-tick, perf-hooks, performance
// tier: stable

const say = (text) => () => console.log(text);

new PerformanceObserver((list) => console.log('entries', list.getEntries().length)).observe({
  type: 'mark',
});
setImmediate(say('earlier immediate'));
performance.mark('a');
setImmediate(say('later immediate'));
process.nextTick(() => performance.mark('b'));
