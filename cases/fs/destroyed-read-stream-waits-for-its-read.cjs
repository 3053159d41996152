// claim: A read stream destroyed during a read closes its file only when the read has finished.
// rules: FS-3
// needs: next-tick, fs
// tier: stable
const fs = require('fs');

fs.writeFileSync('file', 'x');
const calls = {
  ...fs,
  read(...args) {
    const callback = args.pop();
    fs.read(...args, (...result) => {
      console.log('read finished');
      callback(...result);
    });
    process.nextTick(() => stream.destroy());
  },
  close(fd, callback) {
    console.log('closing the file');
    fs.close(fd, callback);
  },
};
const stream = fs.createReadStream('file', { fs: calls });
stream.on('close', () => console.log('close'));
stream.resume();
