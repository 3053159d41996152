// claim: Each message of a channel is followed by its ticks and microtasks.
// rules: CAST-1
// needs: broadcast, next-tick
// tier: stable

const say = (text) => () => console.log(text);

const [sender, receiver] = [new BroadcastChannel('room'), new BroadcastChannel('room')];
receiver.onmessage = ({ data }) => {
  console.log(data);
  Promise.resolve().then(say('promise'));
  process.nextTick(say('tick'));
  if (data === 'second') receiver.close();
};
sender.postMessage('first');
sender.postMessage('second');
sender.close();
