// claim: An abort listener can clear a timer that is due in the same pass.
// rules: ABORT-1, TIMER-14
// needs: abort
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const controller = new AbortController();
const { signal } = controller;
setTimeout(() => controller.abort(), 1);
const work = setTimeout(() => console.log('work'), 1);
signal.addEventListener('abort', () => {
  clearTimeout(work);
  console.log('cancelled');
});
spin(3);
