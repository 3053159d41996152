// claim: The warning about a NaN delay takes its place among the ticks.
// rules: TIMER-9
// needs: next-tick, process
// tier: quirk

process.on('warning', (warning) => console.log(warning.name));
process.nextTick(() => console.log('tick before'));
setTimeout(() => console.log('timer'), 'soon');
process.nextTick(() => console.log('tick after'));
