// claim: Zero, a fraction, null and a missing delay raise no warning.
// rules: TIMER-9
// needs: process
// tier: stable
// shape: yes

process.on('warning', (warning) => console.log(warning.name));
for (const delay of [0, -0, 0.5, null, undefined]) setTimeout(() => {}, delay);
setTimeout(() => console.log('done'));
