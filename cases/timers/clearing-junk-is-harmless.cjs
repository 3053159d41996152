// claim: Clearing something that is no timer does nothing.
// rules: API-3
// tier: stable
// shape: yes

setTimeout(() => console.log('still fires'), 1);
for (const value of [undefined, null, false, -1, 'none', {}, [], () => {}]) {
  clearTimeout(value);
  clearInterval(value);
}
