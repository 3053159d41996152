// claim: queueMicrotask throws at once for anything but a function.
// rules: API-1
// needs: queue-microtask
// tier: stable
// shape: yes

for (const value of [undefined, null, 'code', Promise.resolve()]) {
  try {
    queueMicrotask(value);
    console.log('accepted');
  } catch (error) {
    console.log(error.name, error.code);
  }
}
