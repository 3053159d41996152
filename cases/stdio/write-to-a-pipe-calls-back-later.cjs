// claim: A small or empty write to a piped stdout or stderr calls back only after it has returned.
// rules: STDIO-5
// needs: child-process, fs, process, stdio
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

async function writeEach() {
  for (const name of ['stdout', 'stderr']) {
    for (const text of ['', 'x']) {
      let hasReturned = false;
      await new Promise((resolve) => {
        process[name].write(text, () => {
          note(`${name} '${text}' ${hasReturned ? 'later' : 'at once'}`);
          resolve();
        });
        hasReturned = true;
      });
    }
  }
}

if (process.argv[2] !== 'child') {
  childProcess
    .spawn(process.execPath, [__filename, 'child'])
    .on('exit', () => console.log(fs.readFileSync('notes', 'utf8').trim()));
} else {
  writeEach();
}
