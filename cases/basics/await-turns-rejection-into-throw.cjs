// claim: A rejection from a timer is thrown at the await, before the next timer.
// rules: TASK-2
// tier: stable

(async () => {
  try {
    await new Promise((_, reject) => setTimeout(() => reject(new Error('late')), 1));
  } catch (error) {
    console.log(`catch ${error.message}`);
  } finally {
    console.log('finally');
  }
})();
setTimeout(() => console.log('next timer'), 1);
