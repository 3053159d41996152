// claim: A BroadcastChannel delivers from poll.
// rules: CAST-1
// needs: broadcast, immediates, next-tick
// tier: stable
// Generated from cases/tables.

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

// Gives the order of an immediate queued beside the call, the answer, and what the answer queues.
function ask(call) {
  return new Promise((resolve) => {
    const order = [];
    const note = (name) => () => order.push(name) === 6 && resolve(order.join(', '));
    setImmediate(call, () => {
      note('answer')();
      setTimeout(note('timer'), 1);
      setImmediate(note('immediate'));
      Promise.resolve().then(note('promise'));
      process.nextTick(note('tick'));
      spin(3);
    });
    setImmediate(note('sibling'));
  });
}

let sender, receiver;

const calls = {
  onmessage: (done) => {
    receiver.onmessage = done;
    sender.postMessage(1);
  },
  addEventListener: (done) => {
    receiver.addEventListener('message', done);
    sender.postMessage(1);
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    [sender, receiver] = [new BroadcastChannel('room'), new BroadcastChannel('room')];
    console.log(`${name}: ${await ask(call)}`);
    sender.close();
    receiver.close();
  }
  clearTimeout(keepAlive);
})();
