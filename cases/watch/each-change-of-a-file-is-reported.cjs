// claim: watchFile reports each change of a file in turn, with the state of the report before it, also after the path was unwatched once.
// rules: WATCH-4
// needs: fs, watch
// tier: stable

const fs = require('node:fs');

(async () => {
  let version = 0;
  // The first look at the file is taken later, in the pool, so changes go on until one is reported.
  const changes = setInterval(() => fs.truncateSync('file', ++version), 5);
  fs.writeFileSync('file', '');
  for (const round of [1, 2]) {
    const reports = [];
    await new Promise((resolve) =>
      fs.watchFile(
        'file',
        { interval: 1 },
        (now, before) => reports.push([now, before]) === 3 && resolve(),
      ),
    );
    fs.unwatchFile('file');
    console.log(
      round,
      reports.slice(1).map(([, before], index) => before.size === reports[index][0].size),
    );
  }
  clearInterval(changes);
})();
