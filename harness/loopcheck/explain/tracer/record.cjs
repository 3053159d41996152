// Writes the record that events.py describes, and knows which callbacks are running.

const { openSync, writeSync } = require('node:fs');

const MOST_EVENTS = 200_000;
const { stringify } = JSON;

const record = {
  count: 0,
  isFull: false,
  // Innermost last. Each is the object that was given to begin().
  running: [],
  // Called ahead of each event, to record first what has changed unseen.
  catchUp: () => {},
  onBegin: () => {},
  onFull: () => {},
};
let file;

record.open = (path) => {
  file = openSync(path, 'w');
};

record.write = (event) => {
  if (record.isFull) return;
  record.isFull = ++record.count >= MOST_EVENTS;
  writeSync(file, `${stringify(record.isFull ? { event: 'limit' } : event)}\n`);
  if (record.isFull) record.onFull();
};

record.emit = (event) => {
  if (!record.isFull) record.catchUp();
  record.write(event);
};

record.begin = (owner, event) => {
  record.emit(event);
  record.running.push(owner);
  if (!record.isFull) record.onBegin();
};

// Ends the callbacks above `depth`. Nothing reports the end of the script, or of one that threw.
record.unwind = (depth = 0) => {
  while (record.running.length > depth) {
    record.running.pop();
    record.emit({ event: 'end' });
  }
};

record.end = (owner) => {
  if (record.running.includes(owner)) record.unwind(record.running.indexOf(owner));
};

// Has `around(call, args, self)` run in place of a method, which keeps its name and properties.
record.intercept = (target, name, around) => {
  const apply = (method, self, args) => around(() => Reflect.apply(method, self, args), args, self);
  const enumerable = Object.getOwnPropertyDescriptor(target, name)?.enumerable ?? false;
  const value = new Proxy(target[name], { apply });
  Object.defineProperty(target, name, { value, enumerable, writable: true, configurable: true });
};

module.exports = record;
