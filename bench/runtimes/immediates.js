measure((finish) => {
  let done = 0;
  const callback = () => {
    if (++done === count) finish(done);
  };
  for (let index = 0; index < count; index++) setImmediate(callback);
});
