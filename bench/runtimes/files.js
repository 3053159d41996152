const fs = require('node:fs');

const content = 'x'.repeat(4096);

measure((finish) => {
  const trip = (done) => {
    if (done === count) return finish(done);
    // A new file each time: some file systems flush one that is written over.
    const name = `file-${done}`;
    fs.writeFile(name, content, (writeError) => {
      if (writeError) throw writeError;
      fs.readFile(name, 'utf8', (readError, text) => {
        if (text !== content) throw readError ?? new Error('the file came back changed');
        trip(done + 1);
      });
    });
  };
  trip(0);
});
