// claim: AbortSignal.timeout refuses delays that setTimeout would convert.
// rules: ABORT-2
// needs: abort
// tier: stable
// shape: yes

for (const delay of [-1, 1.5, '1', undefined]) {
  try {
    AbortSignal.timeout(delay);
    console.log('accepted');
  } catch (error) {
    console.log(error.code);
  }
}
