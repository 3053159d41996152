// claim: A delay that is not a number means 1 ms.
// rules: TIMER-8
// tier: stable

setTimeout(() => console.log('1 ms, first'), 1);
setTimeout(() => console.log('NaN'), NaN);
setTimeout(() => console.log('word'), 'soon');
setTimeout(() => console.log('object'), {});
setTimeout(() => console.log('1 ms, last'), 1);
