// claim: An await inside one timer resumes before the due timer of the next delay.
// rules: TICK-4
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(async () => {
  console.log('first timer');
  await null;
  console.log('resumed');
  await null;
  console.log('resumed again');
}, 1);
setTimeout(() => console.log('second timer'), 3);
spin(5);
