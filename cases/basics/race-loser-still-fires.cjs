// claim: Promise.race settles with the first timer, and the other still fires.
// rules: TASK-2
// tier: stable

const after = (ms, value) =>
  new Promise((resolve) =>
    setTimeout(() => {
      console.log(`timer ${value}`);
      resolve(value);
    }, ms),
  );
Promise.race([after(1, 'quick'), after(5, 'slow')]).then((winner) =>
  console.log(`winner ${winner}`),
);
