// claim: hasRef() of a listening port is still true right after close().
// rules: PORT-3
// needs: ports
// tier: stable
// shape: yes

const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
port1.on('message', () => {});
port1.close();
console.log(`referenced: ${port1.hasRef()}`);
