// claim: Promise.all settles with its slowest timer and keeps the order of its input.
// rules: TASK-2
// tier: stable

const after = (ms, value) =>
  new Promise((resolve) =>
    setTimeout(() => {
      console.log(`timer ${value}`);
      resolve(value);
    }, ms),
  );
const quick = after(1, 'quick');
const slow = after(5, 'slow');
Promise.all([slow, quick]).then((values) => console.log(values.join()));
