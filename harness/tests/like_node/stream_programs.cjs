// Random programs over streams. Each event is printed with the tick and the microtask it came in.
const { Duplex, PassThrough, Readable, Transform, Writable } = require('node:stream');
const { finished, pipeline } = require('node:stream');

let seed = 0;
let trace;
let ticks;
let hops;

function below(limit) {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return Math.floor((seed / 2 ** 32) * limit);
}
const pick = (...choices) => choices[below(choices.length)];
const shown = (value) => (value instanceof Error ? (value.code ?? value.message) : `${value}`);
const log = (...parts) => trace.push(`${ticks}.${hops} ${parts.map(shown).join(' ')}`);
const sometime = (action) =>
  pick(
    (now) => now(),
    (now) => now(),
    process.nextTick,
    queueMicrotask,
    setImmediate,
  )(action);
const rarelyError = () => (below(12) === 0 ? new Error('planted') : null);
const chunk = () => 'abcdefg'.slice(below(7));

function makeStream(name, Type) {
  let reads = below(5);
  const answer =
    (hook) =>
    (...args) => {
      log(name, hook, args.length);
      sometime(() => args.at(-1)(hook === 'destroy' ? args[0] : rarelyError()));
    };
  const options = {
    highWaterMark: pick(0, 1, 4, 16),
    objectMode: below(4) === 0,
    autoDestroy: below(6) > 0,
    allowHalfOpen: below(2) === 0,
  };
  for (const hook of ['final', 'destroy', 'construct'])
    if (below(4) === 0) options[hook] = answer(hook);
  if (Type === Transform) {
    options.transform = (data, _encoding, done) => sometime(() => done(rarelyError(), data));
    options.flush = answer('flush');
  } else if (Type !== PassThrough) {
    options.write = answer('write');
    if (below(2) === 0) options.writev = answer('writev');
    options.read = function () {
      log(name, 'read');
      sometime(() => log(name, 'pushed', this.push(reads-- > 0 ? chunk() : null)));
    };
  }
  const stream = new Type(options);
  for (const event of 'close drain end error finish pause prefinish resume unpipe'.split(' ')) {
    stream.on(event, (value) => log(name, event, event === 'error' && value));
  }
  return stream;
}

async function iterate(stream, say) {
  try {
    const chunks = stream[Symbol.asyncIterator]();
    for await (const data of chunks) if (say(data) && below(4) === 0) await chunks.return();
    say('done');
  } catch (error) {
    say(error);
  }
}

async function* doubled(source) {
  for await (const data of source) yield `${data}${data}`;
}

const commonActions = {
  destroy: (stream) => below(3) === 0 && void stream.destroy(pick(undefined, new Error('asked'))),
  finished: (stream, say) => void finished(stream, say),
};

const writeActions = {
  ...commonActions,
  write: (stream) => stream.write(chunk()),
  writeThen: (stream, say) => stream.write(chunk(), say),
  writeTwice: (stream, say) => [stream.write(chunk(), say), stream.write(chunk(), say)],
  cork: (stream) => stream.cork(),
  uncork: (stream) => stream.uncork(),
  end: (stream, say) => void stream.end(pick(null, chunk()), pick(undefined, say)),
  writeState: (stream) => [stream.writable, stream.writableLength, stream.writableNeedDrain],
};

const readActions = {
  ...commonActions,
  data: (stream, say) => void stream.on('data', say),
  readable: (stream, say) => void stream[pick('on', 'once')]('readable', () => say(stream.read())),
  read: (stream) => stream.read(pick(undefined, 0, 2, 9)),
  pause: (stream) => void stream.pause(),
  resume: (stream) => void stream.resume(),
  unshift: (stream) => stream.unshift(chunk()),
  pipe: (stream) => void stream.pipe(makeStream('sink', Writable)),
  unpipe: (stream) => void stream.unpipe(),
  iterate: (stream, say) => void iterate(stream, say),
  pipeline(stream, say) {
    const middle = pick([], [doubled], [makeStream('middle', Transform)]);
    pipeline(stream, ...middle, makeStream('last', Writable), say);
  },
  readState: (stream) => [stream.readable, stream.readableLength, stream.readableFlowing],
};

function makeSubject() {
  const Type = pick(Readable, Writable, Duplex, Transform, PassThrough, 'from');
  if (Type === 'from') {
    const items = ['a', 'b', pick('c', Promise.resolve('d'))];
    return Readable.from(pick(items, doubled(items)))
      .on('error', log)
      .on('close', () => log('close'));
  }
  return makeStream(Type.name, Type);
}

function runProgram(number, last) {
  seed = Math.imul(number, 2654435761) >>> 0;
  trace = [];
  ticks = hops = 0;
  const countTicks = () => ++ticks < 30 && process.nextTick(countTicks);
  const countHops = () => ++hops < 30 && queueMicrotask(countHops);
  countTicks();
  countHops();
  const stream = makeSubject();
  const actions = { ...(stream.read && readActions), ...(stream.write && writeActions) };
  for (let count = 1 + below(7); count > 0; count--) {
    const name = pick(...Object.keys(actions));
    sometime(() =>
      log(
        name,
        '->',
        actions[name](stream, (value) => log(name, 'got', value)),
      ),
    );
  }
  let seen = -1;
  setImmediate(function whenQuiet() {
    if (seen !== trace.length) {
      seen = trace.push('turn');
      return setImmediate(() => setImmediate(() => setImmediate(whenQuiet)));
    }
    console.log(number, trace.join(' | '));
    if (number < last) runProgram(number + 1, last);
  });
}

process.on('uncaughtException', (error) => log('uncaught', error));
runProgram(Number(process.argv[2] ?? 1), Number(process.argv[3] ?? 400));
