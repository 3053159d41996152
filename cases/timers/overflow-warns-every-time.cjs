// claim: Every delay that is too large raises a TimeoutOverflowWarning.
// rules: TIMER-9
// needs: process
// tier: stable
// shape: yes

process.on('warning', (warning) => console.log(warning.name));
setTimeout(() => console.log('first'), 2 ** 31);
setTimeout(() => console.log('second'), Infinity);
clearInterval(setInterval(() => {}, 2 ** 40));
