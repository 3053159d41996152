// claim: A BroadcastChannel delivers so that a throw from the callback is an uncaught exception.
// rules: CALL-4
// needs: broadcast, process
// tier: stable
// Generated from cases/tables.

function ask(call) {
  return new Promise((resolve) => {
    process.once('uncaughtException', (error, origin) => resolve(`${error.message} as ${origin}`));
    call(() => {
      throw new Error('thrown');
    });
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
