// claim: Unlike a port, a channel does not keep a message for a listener that comes later.
// rules: CAST-1
// needs: broadcast, timer-objects
// tier: stable

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const [sender, receiver] = [new BroadcastChannel('room'), new BroadcastChannel('room')];
  sender.postMessage('unheard');
  await held();
  receiver.onmessage = ({ data }) => {
    console.log(data);
    receiver.close();
  };
  sender.postMessage('heard');
  sender.close();
})();
