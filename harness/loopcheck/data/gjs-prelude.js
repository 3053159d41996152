// GJS sends console.log to GLib's log, and ends a script without running its timers.
const { GLib } = imports.gi;
const loop = new GLib.MainLoop(null, false);
const timers = new Set();
const { setTimeout, setInterval, clearTimeout } = globalThis;

const forget = (timer) => {
  timers.delete(timer);
  GLib.idle_add(GLib.PRIORITY_LOW, () => timers.size === 0 && loop.quit());
};
const starter =
  (start, repeats) =>
  (callback, ...rest) => {
    const timer = start(
      (...values) => {
        if (!repeats) forget(timer);
        callback(...values);
      },
      ...rest,
    );
    timers.add(timer);
    return timer;
  };

GLib.log_set_writer_func((_level, fields) => {
  const isLog = new TextDecoder().decode(fields.GLIB_DOMAIN) === 'Gjs-Console';
  (isLog ? print : printerr)(new TextDecoder().decode(fields.MESSAGE));
  return GLib.LogWriterOutput.HANDLED;
});
globalThis.setTimeout = starter(setTimeout, false);
globalThis.setInterval = starter(setInterval, true);
globalThis.clearTimeout = globalThis.clearInterval = (timer) => {
  if (timers.has(timer)) clearTimeout(timer);
  forget(timer);
};
// GJS 1.74 has no runAsync(). It turns its own loop while a microtask waits, which gets here first.
GLib.idle_add(100 * GLib.PRIORITY_HIGH, () => {
  forget(null);
  loop.run();
});
Promise.resolve().then(() => {});
