// claim: setImmediate throws a TypeError for anything but a function.
// rules: API-1
// needs: immediates
// tier: stable
// shape: yes

for (const value of [undefined, null, 'console.log(1)', {}]) {
  try {
    setImmediate(value);
    console.log('accepted');
  } catch (error) {
    console.log(error.name, error.code);
  }
}
