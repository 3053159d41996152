const { Worker } = require('node:worker_threads');

const text = 'x'.repeat(settings.size);
const worker = new Worker(
  `const { parentPort } = require('node:worker_threads');
  parentPort.on('message', (message) => parentPort.postMessage(message));`,
  { eval: true },
);

const waiting = [];
worker.on('message', (answer) => waiting.shift()(answer));

async function ask() {
  const answer = await new Promise((resolve) => {
    waiting.push(resolve);
    worker.postMessage({ text });
  });
  check(answer.text.length === text.length, 'the message came back changed');
}

ask().then(() => repeat(ask));
