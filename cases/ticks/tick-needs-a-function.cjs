// claim: nextTick throws at once for anything but a function.
// rules: API-1
// needs: next-tick
// tier: stable
// shape: yes

for (const value of [undefined, null, 'code', 1, {}]) {
  try {
    process.nextTick(value);
    console.log('accepted');
  } catch (error) {
    console.log(error.name, error.code);
  }
}
