// claim: A dependent signal is marked before its source's listener can abort the other source.
// rules: ABORT-1
// needs: abort
// tier: quirk

const outer = new AbortController();
const inner = new AbortController();
const either = AbortSignal.any([inner.signal, outer.signal]);
either.addEventListener('abort', () => console.log(`dependent: ${either.reason}`));
outer.signal.addEventListener('abort', () => {
  inner.abort('inner');
  console.log('listener of the source');
});
outer.abort('outer');
