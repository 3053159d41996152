// claim: A channel in a worker holds it, hears the parent, and is heard even though it closes at once.
// rules: CAST-1, CAST-2
// needs: broadcast, ports, timer-objects, workers
// tier: stable

const { Worker, isMainThread } = require('node:worker_threads');

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

if (isMainThread) {
  const channel = new BroadcastChannel('room');
  channel.onmessage = ({ data }) => {
    console.log(data);
    if (data === 'held') channel.postMessage('stop');
    else channel.close();
  };
  new Worker(__filename);
} else {
  const channel = new BroadcastChannel('room');
  channel.onmessage = () => {
    channel.postMessage('stopping');
    channel.close();
  };
  held().then(() => channel.postMessage('held'));
}
