// claim: A port closed by an older port's listener does not get the message that was waiting for it.
// rules: POLL-4, POLL-5
// needs: ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const older = new MessageChannel();
const younger = new MessageChannel();
older.port2.once('message', () => {
  console.log('older port');
  younger.port2.close();
});
younger.port2.on('message', () => console.log('younger port'));
younger.port2.on('close', () => console.log('younger port closes'));
younger.port1.postMessage(0);
older.port1.postMessage(0);
