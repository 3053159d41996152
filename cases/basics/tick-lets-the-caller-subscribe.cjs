// claim: An event emitted from a tick reaches a listener added after the constructor returned.
// rules: TICK-1
// needs: next-tick, events
// tier: documented
// cites: node:process#processnexttickcallback-args

const EventEmitter = require('events');

class Source extends EventEmitter {
  constructor() {
    super();
    this.emit('ready', 'constructor');
    process.nextTick(() => this.emit('ready', 'tick'));
  }
}
new Source().on('ready', (from) => console.log(`ready from the ${from}`));
