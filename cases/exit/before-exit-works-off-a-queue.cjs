// claim: A beforeExit listener that starts one timer each time gets through a whole queue of jobs.
// rules: EXIT-1
// needs: process
// tier: documented
// cites: node:process#event-beforeexit

const jobs = [...'abcdefghijklmnopqrstuvwxyz'];
let done = '';
process.on('beforeExit', () => {
  const job = jobs.shift();
  if (job === undefined) return console.log(`done: ${done}`);
  setTimeout(() => {
    done += job;
  }, 1);
});
