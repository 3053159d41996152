// claim: unref() on a timer that has fired still applies after refresh() has revived it.
// rules: TIMER-13
// needs: immediates, timer-objects
// tier: stable

const timer = setTimeout(() => {
  setImmediate(() => {
    timer.unref().refresh();
    console.log(`hasRef: ${timer.hasRef()}`);
    clearTimeout(timer);
  });
}, 1);
