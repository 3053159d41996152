// The wake-up that Node's start-up leaves behind drains what a throw stranded.
process.on('uncaughtException', (error) => console.log(error));
const { port1, port2 } = new MessageChannel();
port1.on('message', (message) => {
  console.log(message);
  port1.close();
});
port2.postMessage('message');
process.nextTick(() => {
  throw 'thrown';
});
process.nextTick(() => console.log('stranded'));
