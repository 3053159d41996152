// claim: A timer neither starves nor fires early while immediates keep the loop turning.
// rules: LOOP-10
// needs: immediates
// tier: stable

const start = Date.now();
let fired = false;
setTimeout(() => {
  fired = true;
  console.log(`waited in full: ${Date.now() - start >= 10}`);
}, 12);
(function turn() {
  if (!fired) setImmediate(turn);
})();
