// claim: A batch in which twenty immediates throw is finished before a due timer runs.
// rules: IMM-6
// needs: immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let caught = 0;
process.on('uncaughtException', () => caught++);
setImmediate(() => {
  setTimeout(() => console.log(`timer after ${caught} throws`), 1);
  spin(3);
});
for (let i = 0; i < 20; i++) {
  setImmediate(() => {
    throw new Error('from immediate');
  });
}
setImmediate(() => console.log('last immediate'));
