// Replays the story's steps. All text goes in as text, never as markup.

const element = (id) => document.getElementById(id);
const { steps, sources, files } = JSON.parse(element('story').textContent);

const PHASES = ['entry', 'pending', 'poll', 'check', 'close', 'timers', 'beforeExit', 'exit'];
const QUEUES = ['tick', 'microtask', 'rejection', 'timer', 'immediate', 'io'];
const SHOWN_IN_QUEUE = 12;
const LINES_AROUND = 200;
const ADDRESSES_IN_BURST = 30;
const BURST_GAP_MS = 300;

let position = 0;

// The waiting sources, each with the step that last changed it; the running callbacks; the output.
function stateAfter(last) {
  const state = { waiting: new Map(), running: [], output: [] };
  for (const step of steps.slice(0, last + 1)) {
    if (step.kind === 'enqueue' || step.kind === 'dequeue' || step.dequeues)
      state.waiting.delete(step.source);
    if (step.kind === 'enqueue' || step.kind === 'change') state.waiting.set(step.source, step);
    if (step.kind === 'begin') state.running.push(step.text);
    if (step.kind === 'end') state.running.pop();
    if (step.kind === 'print') state.output.push(step.text);
  }
  return state;
}

function item(text, isCurrent = false) {
  const node = document.createElement('li');
  node.textContent = text;
  if (isCurrent) node.setAttribute('aria-current', 'true');
  return node;
}

function showQueue(queue, waiting, step) {
  const members = [...waiting].filter(([source]) => sources[source].queue === queue);
  members.sort(([, one], [, other]) => one.deadline - other.deadline);
  const items = members
    .slice(0, SHOWN_IN_QUEUE)
    .map(([source, { referenced }]) =>
      item(sources[source].name + (referenced ? '' : ' (unreferenced)'), source === step.source),
    );
  if (members.length > items.length) items.push(item(`and ${members.length - items.length} more`));
  element(queue).replaceChildren(...items);
}

function showSource(step) {
  const [file, line] = step.frames[0]?.slice(1) ?? step.origin ?? [0, 0];
  const first = Math.max(line - LINES_AROUND, 1);
  const items = files[file].lines.slice(first - 1, first + 2 * LINES_AROUND).map((text, index) => {
    const node = item(text, first + index === line);
    node.value = first + index;
    return node;
  });
  const role = step.frames.length > 0 ? 'running' : 'scheduled from';
  const { name, package: inPackage } = files[file];
  element('file-name').textContent = name + inPackage + (line ? ` (${role} line ${line})` : '');
  const list = element('source');
  list.replaceChildren(...items);
  if (items[line - first]) list.scrollTop = items[line - first].offsetTop - list.clientHeight / 2;
}

function caption({ kind, text }) {
  if (kind === 'print') return `Prints: ${text}`;
  return kind === 'begin' ? `${text} starts.` : text;
}

// Browsers limit how often a page may change its address, so a long run of steps sets it at the end.
const burst = { count: 0, timer: 0 };
function keepAddress() {
  const setAddress = () => history.replaceState(null, '', `#${position + 1}`);
  if (++burst.count <= ADDRESSES_IN_BURST) setAddress();
  clearTimeout(burst.timer);
  burst.timer = setTimeout(() => {
    if (burst.count > ADDRESSES_IN_BURST) setAddress();
    burst.count = 0;
  }, BURST_GAP_MS);
}

function show(wanted) {
  position = Math.min(Math.max(wanted, 0), steps.length - 1);
  const step = steps[position];
  const { waiting, running, output } = stateAfter(position);
  element('position').value = position;
  element('count').textContent = `${position + 1} of ${steps.length}`;
  element('position').ariaValueText = element('count').textContent;
  element('turn').textContent = `Turn ${step.turn}`;
  element('phases').replaceChildren(...PHASES.map((phase) => item(phase, phase === step.phase)));
  element('caption').textContent = caption(step);
  const frames = step.frames.map(
    ([name, file, line]) => `${name} (${files[file].name}:${line}${files[file].package})`,
  );
  element('stack').replaceChildren(...[...frames, ...running.reverse()].map((text) => item(text)));
  for (const queue of QUEUES) showQueue(queue, waiting, step);
  element('output').textContent = output.join('');
  element('output').scrollTop = element('output').scrollHeight;
  showSource(step);
  keepAddress();
}

function showPreviousCallback() {
  show(steps.findLastIndex((step, index) => index < position && step.kind === 'begin'));
}

function showNextCallback() {
  const next = steps.findIndex((step, index) => index > position && step.kind === 'begin');
  show(next < 0 ? steps.length : next);
}

const KEYS = {
  ArrowLeft: () => show(position - 1),
  ArrowRight: () => show(position + 1),
  Home: () => show(0),
  End: () => show(steps.length),
  n: showNextCallback,
  N: showNextCallback,
  p: showPreviousCallback,
  P: showPreviousCallback,
};

document.addEventListener('keydown', (event) => {
  if (!Object.hasOwn(KEYS, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
element('back').addEventListener('click', KEYS.ArrowLeft);
element('forward').addEventListener('click', KEYS.ArrowRight);
element('previous-callback').addEventListener('click', showPreviousCallback);
element('next-callback').addEventListener('click', showNextCallback);
element('position').max = steps.length - 1;
element('position').addEventListener('input', (event) => show(Number(event.target.value)));

// An address that ends in #12 opens at that step.
const showAddressed = () => show((Number.parseInt(location.hash.slice(1), 10) || 1) - 1);
window.addEventListener('hashchange', showAddressed);
showAddressed();
