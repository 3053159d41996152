// claim: exitCode takes an integer or its string, and refuses other values.
// rules: EXIT-6
// needs: process
// tier: stable
// shape: yes

for (const value of ['word', 1.5, {}, '6']) {
  try {
    process.exitCode = value;
    console.log('accepted');
  } catch (error) {
    console.log(error.code);
  }
}
