// claim: Three thousand rejections are all reported, in order, in one drain.
// rules: REJ-2
// needs: immediates, process
// tier: stable

let next = 0;
process.on('unhandledRejection', (number) => {
  if (number === next) next++;
});
for (let i = 0; i < 3000; i++) Promise.reject(i);
setImmediate(() => console.log(`${next} reported in order`));
