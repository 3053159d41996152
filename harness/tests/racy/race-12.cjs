// claim: An unreferenced immediate made by a 1 ms timer.
// rules: none
// tier: quirk
setTimeout(() => {
  console.log('timer');
  setImmediate(() => console.log('immediate')).unref();
}, 1);
