// claim: A channel hears only what is posted under its name after it was made.
// rules: CAST-1
// needs: broadcast
// tier: stable

const say = (text) => () => console.log(text);

const sender = new BroadcastChannel('room');
const stranger = new BroadcastChannel('other');
stranger.onmessage = say('stranger');
sender.postMessage('early');
const late = new BroadcastChannel('room');
late.onmessage = ({ data }) => {
  console.log(data);
  for (const channel of [sender, stranger, late]) channel.close();
};
sender.postMessage('late');
