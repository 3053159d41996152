// claim: A port closed by a close listener closes in the next turn, after timers and immediates.
// rules: CLOSE-2, WIN-2
// needs: immediates, ports
// tier: stable
// events: first close | timer | immediate | second close
// before: first close < timer < second close
// before: first close < immediate < second close
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const first = new MessageChannel().port1;
const second = new MessageChannel().port1;
second.on('close', () => console.log('second close'));
first.on('close', () => {
  console.log('first close');
  second.close();
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(5);
});
first.close();
