// claim: A port that feeds itself without end still lets a timer run.
// rules: PORT-2, LOOP-1
// needs: ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
let fired = false;
port2.onmessage = ({ data }) => {
  if (data === 'first')
    setTimeout(() => {
      fired = true;
    }, 1);
  if (!fired) return port1.postMessage('again');
  console.log('the timer got its turn');
  port2.close();
};
port1.postMessage('first');
