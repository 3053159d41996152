// The timers that every host must have, on those of QuickJS's os module.
const timers = new Map();
let lastId = 0;

const starter =
  (repeats) =>
  (callback, delay = 0, ...values) => {
    const id = ++lastId;
    const arm = () => timers.set(id, os.setTimeout(fire, delay));
    const fire = () => {
      if (repeats) arm();
      else timers.delete(id);
      callback(...values);
    };
    arm();
    return id;
  };

globalThis.setTimeout = starter(false);
globalThis.setInterval = starter(true);
globalThis.clearTimeout = globalThis.clearInterval = (id) => {
  if (timers.has(id)) os.clearTimeout(timers.get(id));
  timers.delete(id);
};
