// claim: Channels are served in the order of their creation, each with all its messages, and none hears itself.
// rules: CAST-1
// needs: broadcast
// tier: stable

const channels = ['a', 'b', 'c'].map((name) => {
  const channel = new BroadcastChannel('room');
  let left = 2;
  channel.onmessage = ({ data }) => {
    console.log(name, 'hears', data);
    if (--left === 0) channel.close();
  };
  return channel;
});
channels[2].postMessage('c');
channels[0].postMessage('a');
channels[1].postMessage('b');
