// claim: Only the first negative delay of a process raises a warning.
// rules: TIMER-9, VER-7
// needs: process
// tier: quirk
// shape: yes

process.on('warning', (warning) => console.log(warning.name));
setTimeout(() => {
  console.log('first');
  setTimeout(() => console.log('third'), -3);
}, -1);
setTimeout(() => console.log('second'), -2);
