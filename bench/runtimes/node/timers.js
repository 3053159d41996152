repeat(
  () =>
    new Promise((resolve) => {
      let left = settings.size;
      const callback = () => {
        if (--left === 0) resolve();
      };
      for (let index = 0; index < settings.size; index++) setTimeout(callback, 1 + (index % 4));
    }),
);
