// claim: Only the first NaN delay warns, and a negative delay has a warning of its own.
// rules: TIMER-9, VER-7
// needs: process
// tier: quirk
// shape: yes

process.on('warning', (warning) => console.log(warning.name));
setTimeout(() => console.log('first'), NaN);
setTimeout(() => console.log('second'), 'never');
setTimeout(() => console.log('third'), -1);
