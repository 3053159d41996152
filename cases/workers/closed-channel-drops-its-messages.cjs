// claim: A channel that closes, even in its own listener, hears nothing more, and the others are not affected.
// rules: CAST-2
// needs: broadcast, process
// tier: stable

const [sender, early, midway, open] = [1, 2, 3, 4].map(() => new BroadcastChannel('room'));
const heard = { early: [], midway: [], open: [] };
early.onmessage = ({ data }) => heard.early.push(data);
midway.onmessage = ({ data }) => {
  heard.midway.push(data);
  midway.close();
};
open.onmessage = ({ data }) => heard.open.push(data) === 2 && open.close();
sender.postMessage(1);
sender.postMessage(2);
sender.close();
early.close();
process.on('exit', () => console.log(JSON.stringify(heard)));
