// claim: A child that has answered lets the process exit once it and its three pipes are unreferenced.
// rules: LIVE-3
// needs: child-extras, child-process, process
// tier: stable

const childProcess = require('node:child_process');

const helper = childProcess.spawn('cat');
helper.stdout.once('data', (text) => {
  console.log(String(text));
  helper.unref();
  for (const pipe of helper.stdio) pipe.unref();
});
helper.stdin.write('ping');
process.on('exit', (code) => console.log('exit', code));
