// claim: A write stream destroyed during a write closes its file only when the write has finished.
// rules: FS-3
// needs: next-tick, fs
// tier: stable
const fs = require('fs');

fs.writeFileSync('file', 'x');
const calls = {
  ...fs,
  write(...args) {
    const callback = args.pop();
    fs.write(...args, (...result) => {
      console.log('write finished');
      callback(...result);
    });
    process.nextTick(() => stream.destroy());
  },
  close(fd, callback) {
    console.log('closing the file');
    fs.close(fd, callback);
  },
};
const stream = fs.createWriteStream('file', { fs: calls });
stream.on('close', () => console.log('close'));
stream.on('error', () => {});
stream.write('x');
