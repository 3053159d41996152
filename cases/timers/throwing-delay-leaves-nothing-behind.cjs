// claim: An error from converting the delay reaches the caller and holds nothing open.
// rules: TIMER-8
// tier: stable

try {
  setInterval(() => console.log('fired'), {
    valueOf() {
      throw new Error('no delay');
    },
  });
} catch (error) {
  console.log(error.message);
}
setTimeout(() => console.log('later timer'), 1);
