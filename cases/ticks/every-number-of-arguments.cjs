// claim: A tick gets all of its arguments, for each number of them up to eight.
// rules: API-2
// needs: next-tick
// tier: documented
// cites: node:process#processnexttickcallback-args
// shape: yes

const letters = [...'abcdefgh'];
for (let count = 1; count <= letters.length; count++) {
  process.nextTick((...args) => console.log(args.join('')), ...letters.slice(0, count));
}
